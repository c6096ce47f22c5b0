SELECT month, feed, session_id, id
      FROM (SELECT substr(CAST(day AS varchar), 1, 7) AS month, feed, session_id, items AS ids FROM sessions WHERE served > 1) AS s
      CROSS JOIN UNNEST(ids) AS t (id)
