SELECT
  substr(CAST(day AS varchar), 1, 7) AS month,
  attribute,
  value,
  database_name,
  count(DISTINCT CASE WHEN served THEN patron END) AS visitors,
  count(DISTINCT CASE WHEN served THEN session_id END) AS sessions,
  count(CASE WHEN served AND action = 'search' THEN 1 END) AS searches,
  count(CASE WHEN served AND action = 'landing' THEN 1 END) AS landings,
  count(CASE WHEN served AND action = 'view' THEN 1 END) AS views,
  count(CASE WHEN served AND action = 'download' THEN 1 END) AS downloads,
  {{uses}} AS uses,
  {{queries}} AS queries,
  {{denials}} AS denials
FROM (
  {{grouped-requests}}
) AS grouped
WHERE database_name IS NOT NULL
GROUP BY 1, 2, 3, 4
HAVING count(DISTINCT CASE WHEN served THEN patron END) >= {{minGroup}}
