SELECT
  month, feed, database_name, sub_database, requests, logins, searches, landings, views, downloads, unique_items,
  visitors, sessions, redirected_downloads,
  CASE WHEN is_marked THEN uses END AS uses,
  CASE WHEN is_marked THEN queries END AS queries,
  CASE WHEN is_marked THEN denials END AS denials
FROM (
  -- A rebuild may give a product to any request to the platform, so one without marks leaves all its products unknown.
  SELECT *, bool_and(uses IS NOT NULL) OVER (PARTITION BY month, feed, database_name) AS is_marked
  FROM (
    SELECT
      substr(CAST(day AS varchar), 1, 7) AS month,
      feed,
      database_name,
      sub_database,
      {{usage-counts}}
    FROM requests
    WHERE sub_database IS NOT NULL OR {{isUnmarked}}
    GROUP BY 1, 2, 3, 4
  ) AS counted
) AS judged
WHERE sub_database IS NOT NULL
