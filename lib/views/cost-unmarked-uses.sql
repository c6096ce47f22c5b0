-- The uses of the days that an older Carrel built, which have no marks. The other days' files are skipped.
SELECT
  u.day, u.database_name, u.sub_database,
  count(*), count(CASE WHEN b.visitor IS NULL THEN 1 END), 0,
  0, 0, 0,
  false, false, false, false
FROM (
  SELECT min(day) AS day, visitor, database_name, min(sub_database) AS sub_database
  FROM requests
  WHERE {{isUnmarkedUse}} AND database_name IS NOT NULL
  GROUP BY visitor, session_id, database_name, {{item}}
) AS u
LEFT JOIN (
  SELECT day, visitor, database_name
  FROM requests
  WHERE {{isUnmarkedUse}} AND action = 'download'
  GROUP BY 1, 2, 3
  HAVING count(DISTINCT {{item}}) > {{bulkDownloads}}
) AS b ON b.day = u.day AND b.visitor = u.visitor AND b.database_name = u.database_name
GROUP BY 1, 2, 3
