SELECT session_id, visitor, database_name, item_id, terms
  FROM (
    SELECT *, max(place) OVER (PARTITION BY session_id) AS items_in_session
    FROM (
      SELECT session_id, visitor, database_name, item_id, terms,
        dense_rank() OVER (PARTITION BY session_id ORDER BY item_id, database_name) AS place
      FROM interests
      WHERE action <> 'search' AND item_id IS NOT NULL
    ) AS placed
  ) AS sized
  WHERE items_in_session <= 100
