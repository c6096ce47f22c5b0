WITH paid_for AS (
{{subscription-members}}
),
-- Each use is here once without an attribute, for the whole, and once more for each group that its visitor is in.
used AS (
  SELECT r.day, r.database_name, r.sub_database, r.is_use, r.patron, r.attribute, r.value, {{titleRef}} AS title_ref
  FROM (
    SELECT day, database_name, sub_database, is_use, issn, isbn, title_key, doi, item_id, patron, attribute, value FROM (
{{grouped-requests}}
    ) AS grouped
    UNION ALL
    SELECT day, database_name, sub_database, is_use, issn, isbn, title_key, doi, item_id, NULL, NULL, NULL FROM requests
  ) AS r
  {{title-joins}}
  WHERE r.database_name IS NOT NULL AND (r.is_use OR r.is_use IS NULL)
),
counted AS (
  SELECT p.subscription, p.year, attribute, value, {{uses}} AS uses, count(DISTINCT patron) AS visitors
  FROM used AS u
  JOIN (
{{subscription-places}}
  ) AS p ON p.database_name = u.database_name AND p.product = lower(coalesce(u.sub_database, '')) AND u.day BETWEEN p.first_day AND p.last_day
  LEFT JOIN (
{{package-titles}}
  ) AS held ON held.title_package = p.title_package AND held.title_ref = u.title_ref
  WHERE p.title_package IS NULL OR held.title_ref IS NOT NULL OR u.is_use IS NULL
  GROUP BY 1, 2, 3, 4
),
shares AS (
  SELECT *, CAST(uses AS DOUBLE) / max(CASE WHEN attribute IS NULL THEN uses END) OVER (PARTITION BY subscription, year) AS share
  FROM counted
)
SELECT
  g.year, g.subscription, attribute, value,
  CASE WHEN share IS NOT NULL THEN visitors END AS visitors,
  CASE WHEN share IS NOT NULL THEN uses END AS uses,
  share,
  share * coalesce(s.vendor_uses, v.reported_uses) AS estimated_vendor_uses,
  share * s.cost AS estimated_cost,
  s.currency
FROM shares AS g
JOIN (SELECT DISTINCT subscription, year, cost, currency, vendor_uses FROM paid_for) AS s ON s.subscription = g.subscription AND s.year = g.year
LEFT JOIN (
{{subscription-vendor-uses}}
) AS v ON v.subscription = g.subscription AND v.year = g.year
WHERE attribute IS NOT NULL AND visitors >= {{minGroup}}
