SELECT
  month,
  feed,
  dimension,
  count(*) AS sessions,
  count(CASE WHEN most_covered < known_items THEN 1 END) AS crossed,
  CAST(count(CASE WHEN most_covered < known_items THEN 1 END) AS DOUBLE) / count(*) AS crossed_share
FROM (
  SELECT month, feed, session_id, dimension, sum(firsts) AS known_items, max(covered) AS most_covered
  FROM (
    -- An item may have several values. Only its first counts towards the session's items.
    SELECT month, feed, session_id, dimension, value, count(*) AS covered, count(CASE WHEN place = 1 THEN 1 END) AS firsts
    FROM (
      {{session-items}}
    ) AS visited
    JOIN (
      SELECT *, row_number() OVER (PARTITION BY item_id, dimension ORDER BY value) AS place
      FROM (
        SELECT item_id, 'collection' AS dimension, collection AS value FROM items
        UNION SELECT item_id, 'type', type FROM items
        UNION SELECT item_id, 'partner', partner FROM items
      ) AS all_values
      WHERE value IS NOT NULL
    ) AS facets ON item_id = id
    GROUP BY 1, 2, 3, 4, 5
  ) AS valued
  GROUP BY 1, 2, 3, 4
) AS judged
WHERE known_items > 1
GROUP BY 1, 2, 3
