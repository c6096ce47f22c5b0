-- The rows of the table activity, from the requests that meet a condition.
SELECT
  day, feed, host, domain, database_name, sub_database, peak_downloads,
  count(*) AS requests,
  count(CASE WHEN served THEN 1 END) AS served,
  count(CASE WHEN served AND action = 'search' THEN 1 END) AS searches,
  count(CASE WHEN served AND action = 'view' THEN 1 END) AS views,
  count(CASE WHEN served AND action = 'download' THEN 1 END) AS downloads,
  {{queries}} AS queries,
  {{uses}} AS uses,
  count(CASE WHEN is_use AND sub_database_inferred THEN 1 END) AS inferred_uses,
  {{denials}} AS denials,
  min(hour) AS first_hour,
  max(hour) AS last_hour,
  count(CASE WHEN hour BETWEEN 1 AND 22 THEN 1 END) AS away_from_midnight
FROM requests
WHERE {{activityCondition}}
GROUP BY 1, 2, 3, 4, 5, 6, 7
