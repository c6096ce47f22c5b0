-- The table activity, with the rows that it lacks for the days which are not rebuilt. Those have no marks to count.
SELECT
  day, feed, host, domain, database_name, sub_database, peak_downloads, requests, served, searches, views, downloads,
  queries, uses, inferred_uses, denials, first_hour, last_hour, away_from_midnight
FROM activity
UNION ALL
{{activity-rows}}
