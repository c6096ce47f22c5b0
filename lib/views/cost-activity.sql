-- Each day's counts by database and product. One more row, with is_whole_day, says what the day's logs are like.
SELECT
  day, database_name, sub_database,
  sum(uses) AS uses, sum(uses_without_bulk) AS uses_without_bulk, sum(inferred_uses) AS inferred_uses,
  sum(served) AS served, sum(searches) AS searches, sum(queries) AS queries,
  grouping(database_name) = 1 AS is_whole_day,
  bool_or(is_proxy) AS is_logged,
  bool_or(is_older) AS is_older,
  -- A quiet day is covered if its requests lie hours apart. A busy proxy is never silent for most of a day, so its day
  -- must reach further. The first and last hour alone are what the logs of the days on either side spill over.
  grouping(database_name) = 1
    AND bool_or(is_proxy AND hour BETWEEN 1 AND 22)
    AND max(CASE WHEN is_proxy THEN hour END) - min(CASE WHEN is_proxy THEN hour END)
      >= CASE WHEN sum(CASE WHEN is_proxy THEN kept END) < 5000 THEN 2 ELSE 6 END AS covers_day
FROM (
  SELECT
    day, hour, {{isProxyFeed}} AS is_proxy, database_name, sub_database,
    count(*) AS kept,
    count(CASE WHEN is_use THEN 1 END) AS uses,
    count(CASE WHEN is_use AND peak_downloads <= {{bulkDownloads}} THEN 1 END) AS uses_without_bulk,
    count(CASE WHEN is_use AND sub_database_inferred THEN 1 END) AS inferred_uses,
    count(CASE WHEN served THEN 1 END) AS served,
    count(CASE WHEN served AND action = 'search' THEN 1 END) AS searches,
    count(CASE WHEN is_query THEN 1 END) AS queries,
    count(is_query) = 0 AS is_older
  FROM requests
  GROUP BY 1, 2, 3, 4, 5
) AS hours
GROUP BY GROUPING SETS ((day, database_name, sub_database), (day))
UNION ALL
{{cost-unmarked-uses}}
