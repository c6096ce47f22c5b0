-- Each day's counts by database and product. One more row, with is_whole_day, says what the day's logs are like.
SELECT
  day, database_name, sub_database,
  coalesce(sum(uses), 0) AS uses,
  coalesce(sum(CASE WHEN peak_downloads <= {{bulkDownloads}} THEN uses END), 0) AS uses_without_bulk,
  sum(inferred_uses) AS inferred_uses,
  sum(served) AS served, sum(searches) AS searches, coalesce(sum(queries), 0) AS queries,
  grouping(database_name) = 1 AS is_whole_day,
  bool_or(is_proxy) AS is_logged,
  bool_or(queries IS NULL) AS is_older,
  {{covers-day}}
    AND grouping(database_name) = 1 AS covers_day
FROM (
  SELECT *, {{isProxyFeed}} AS is_proxy FROM (
{{all-activity}}
  ) AS stored
) AS counts
GROUP BY GROUPING SETS ((day, database_name, sub_database), (day))
UNION ALL
{{cost-unmarked-uses}}
UNION ALL
{{cost-title-activity}}
