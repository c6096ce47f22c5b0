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
  -- A quiet day is covered if its requests lie hours apart. A busy proxy is never silent for most of a day, so its day
  -- must reach further. The first and last hour alone are what the logs of the days on either side spill over.
  grouping(database_name) = 1
    AND bool_or(is_proxy AND away_from_midnight > 0)
    AND max(CASE WHEN is_proxy THEN last_hour END) - min(CASE WHEN is_proxy THEN first_hour END)
      >= CASE WHEN sum(CASE WHEN is_proxy THEN requests END) < 5000 THEN 2 ELSE 6 END AS covers_day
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
