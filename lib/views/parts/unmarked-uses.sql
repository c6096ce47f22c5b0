-- A row for each use on the days that an older Carrel built, which have no marks. The other days' files are skipped.
SELECT min(day) AS day, feed, visitor, database_name, min(sub_database) AS sub_database
FROM requests
WHERE {{isUnmarkedUse}}
GROUP BY feed, visitor, session_id, database_name, {{item}}
