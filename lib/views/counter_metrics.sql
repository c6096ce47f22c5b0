SELECT
  substr(CAST(day AS varchar), 1, 7) AS month,
  database_name,
  count(CASE WHEN action <> 'search' THEN 1 END) AS total_item_investigations,
  count(DISTINCT CASE WHEN action <> 'search' THEN session_id || {{item}} END) AS unique_item_investigations,
  count(CASE WHEN action IN ('view', 'download') THEN 1 END) AS total_item_requests,
  {{usesOnAnyDay}} AS unique_item_requests,
  count(CASE WHEN action = 'search' THEN 1 END) AS searches,
  {{queries}} AS queries
FROM requests
WHERE served AND action IS NOT NULL AND database_name IS NOT NULL
GROUP BY 1, 2
