WITH years AS (
  SELECT {{fiscalYearOfDay}} AS year, count(DISTINCT day) AS logged_days, bool_and(uses IS NOT NULL) AS is_marked
  FROM (
{{all-activity}}
  ) AS a
  WHERE {{isProxyFeed}}
  GROUP BY 1
),
-- The platform '' stands for all databases, on which a title is sought whose list names none.
counts_and_titles AS (
  SELECT
    year, coalesce(database_name, '') AS platform, title_ref, CAST(NULL AS varchar) AS package,
    count(CASE WHEN is_use THEN 1 END) AS uses, count(CASE WHEN is_denial THEN 1 END) AS denials,
    CAST(NULL AS BIGINT) AS logged_days, true AS is_marked
  FROM (
    SELECT {{fiscalYearOfDay}} AS year, database_name, title_ref, is_use, is_denial FROM (
{{titled-requests}}
    ) AS titled
  ) AS dated
  GROUP BY GROUPING SETS ((year, database_name, title_ref), (year, title_ref))
  UNION ALL
  -- In a year that needs a rebuild no title is known to be unused, so each package has one row without a title.
  SELECT DISTINCT
    year, coalesce(database_name, ''), CASE WHEN is_marked THEN title_ref END, package, 0, 0, logged_days, is_marked
  FROM (
{{listed-titles}}
  ) AS listed
  CROSS JOIN years
  WHERE package IS NOT NULL
),
compared AS (
  SELECT
    year, platform, title_ref, package, logged_days, is_marked,
    sum(uses) OVER (PARTITION BY year, platform, title_ref) AS own_uses,
    sum(denials) OVER (PARTITION BY year, platform, title_ref) AS own_denials,
    CAST(sum(CASE WHEN title_ref IS NULL THEN 0 ELSE uses END) OVER (PARTITION BY year, platform) AS DOUBLE)
      / NULLIF(sum(uses) OVER (PARTITION BY year, platform), 0) AS titled_share
  FROM counts_and_titles
),
unused AS (
  SELECT
    year, package, title_ref, is_marked, logged_days, min(NULLIF(platform, '')) AS database_name,
    max(own_denials) AS denials, min(titled_share) AS titled_share
  FROM compared
  WHERE package IS NOT NULL
  GROUP BY 1, 2, 3, 4, 5
  HAVING max(own_uses) = 0 OR NOT is_marked
)
SELECT
  year, package, k.title, k.issn, k.isbn, k.kind, database_name,
  CASE WHEN is_marked THEN titled_share END AS titled_share,
  CASE WHEN is_marked THEN CAST(denials AS BIGINT) END AS denials,
  logged_days,
  k.subject,
  CASE
    WHEN NOT is_marked THEN 'An older Carrel built some of the year''s days. Run carrel rebuild to find its unused titles.'
    WHEN titled_share IS NULL THEN 'No use of its database was counted at all.'
    WHEN titled_share <= 0.8 THEN 'A fifth or more of its database''s uses have no title, so it may well have been used.'
  END AS caveat
FROM unused AS u
LEFT JOIN title_keys AS k ON k.match_key = u.title_ref
