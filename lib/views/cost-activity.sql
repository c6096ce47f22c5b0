-- Each day's counts by database and product. One more row, with is_whole_day, says what the day's logs are like.
SELECT
  u.day, u.database_name, u.sub_database,
  count(*) AS uses,
  count(CASE WHEN b.visitor IS NULL THEN 1 END) AS uses_without_bulk,
  count(CASE WHEN u.sub_database_inferred THEN 1 END) AS inferred_uses,
  0 AS served, 0 AS searches, 0 AS queries,
  false AS is_whole_day, false AS is_logged, false AS is_older, false AS covers_day
FROM (
{{use-requests}}
) AS u
LEFT JOIN bulk_downloads AS b ON b.day = u.day AND b.visitor = u.visitor AND b.database_name = u.database_name
WHERE u.database_name IS NOT NULL
GROUP BY 1, 2, 3
UNION ALL
SELECT
  day, database_name, sub_database,
  0, 0, 0,
  sum(served), sum(searches), sum(queries),
  grouping(database_name) = 1,
  bool_or(is_proxy),
  bool_or(is_older),
  -- A quiet day is covered if its requests lie hours apart. A busy proxy is never silent for most of a day, so its day
  -- must reach further. The first and last hour alone are what the logs of the days on either side spill over.
  grouping(database_name) = 1
    AND bool_or(is_proxy AND hour BETWEEN 1 AND 22)
    AND max(CASE WHEN is_proxy THEN hour END) - min(CASE WHEN is_proxy THEN hour END)
      >= CASE WHEN sum(CASE WHEN is_proxy THEN kept END) < 5000 THEN 2 ELSE 6 END
FROM (
  SELECT
    day, hour, {{isProxyFeed}} AS is_proxy, database_name, sub_database,
    count(*) AS kept,
    count(CASE WHEN served THEN 1 END) AS served,
    count(CASE WHEN served AND action = 'search' THEN 1 END) AS searches,
    count(CASE WHEN is_query THEN 1 END) AS queries,
    count(is_query) = 0 AS is_older
  FROM requests
  GROUP BY 1, 2, 3, 4, 5
) AS hours
GROUP BY GROUPING SETS ((day, database_name, sub_database), (day))
