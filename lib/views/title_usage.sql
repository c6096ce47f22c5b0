SELECT
  month, database_name, k.title, k.issn, k.isbn, k.kind,
  CASE WHEN is_marked THEN uses END AS uses,
  CASE WHEN is_marked THEN views END AS views,
  CASE WHEN is_marked THEN downloads END AS downloads,
  CASE WHEN is_marked THEN denials END AS denials,
  CASE WHEN is_marked THEN sessions END AS sessions,
  CASE WHEN is_marked THEN visitors END AS visitors,
  k.subject
FROM (
  -- A rebuild may give any title to a request without marks, so one of those leaves all its database's titles unknown.
  SELECT *, bool_and(uses IS NOT NULL) OVER (PARTITION BY month, database_name) AS is_marked
  FROM (
    SELECT
      substr(CAST(day AS varchar), 1, 7) AS month,
      database_name,
      title_ref,
      {{uses}} AS uses,
      count(CASE WHEN served AND action = 'view' THEN 1 END) AS views,
      count(CASE WHEN served AND action = 'download' THEN 1 END) AS downloads,
      {{denials}} AS denials,
      count(DISTINCT CASE WHEN served THEN session_id END) AS sessions,
      count(DISTINCT CASE WHEN served THEN visitor END) AS visitors
    FROM (
{{titled-requests}}
    ) AS titled
    GROUP BY 1, 2, 3
  ) AS counted
) AS u
LEFT JOIN title_keys AS k ON k.match_key = u.title_ref
