-- The uses of the days that are not rebuilt, in the columns of cost-activity.sql.
SELECT
  u.day, u.database_name, u.sub_database,
  count(*), count(CASE WHEN b.visitor IS NULL THEN 1 END), 0,
  0, 0, 0,
  false, false, false, false
FROM (
{{unmarked-uses}}
) AS u
LEFT JOIN (
  SELECT day, visitor, database_name
  FROM requests
  WHERE {{isUnmarkedUse}} AND action = 'download'
  GROUP BY 1, 2, 3
  HAVING count(DISTINCT {{item}}) > {{bulkDownloads}}
) AS b ON b.day = u.day AND b.visitor = u.visitor AND b.database_name = u.database_name
WHERE u.database_name IS NOT NULL
GROUP BY 1, 2, 3
