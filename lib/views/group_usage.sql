SELECT
  substr(CAST(day AS varchar), 1, 7) AS month,
  attribute,
  value,
  database_name,
  count(DISTINCT patron) AS visitors,
  count(DISTINCT session_id) AS sessions,
  count(CASE WHEN action = 'search' THEN 1 END) AS searches,
  count(CASE WHEN action = 'landing' THEN 1 END) AS landings,
  count(CASE WHEN action = 'view' THEN 1 END) AS views,
  count(CASE WHEN action = 'download' THEN 1 END) AS downloads
FROM (
  {{grouped-requests}}
) AS grouped
WHERE database_name IS NOT NULL
GROUP BY 1, 2, 3, 4
HAVING count(DISTINCT patron) >= {{minGroup}}
