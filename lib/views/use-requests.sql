SELECT day, feed, visitor, session_id, database_name, sub_database, sub_database_inferred
  FROM requests
  WHERE is_use
  UNION ALL
  SELECT min(day), feed, visitor, session_id, database_name, min(sub_database), CAST(NULL AS BOOLEAN)
  FROM requests
  WHERE {{isUnmarkedUse}}
  GROUP BY feed, visitor, session_id, database_name, {{item}}
