SELECT
  day,
  visitor,
  visitor_kind,
  database_name,
  count(DISTINCT {{item}}) AS downloads,
  min(ts) AS first_download,
  max(ts) AS last_download
FROM requests
WHERE served AND action = 'download' AND database_name IS NOT NULL AND (peak_downloads > {{bulkDownloads}} OR {{isUnmarked}})
GROUP BY 1, 2, 3, 4
HAVING count(DISTINCT {{item}}) > {{bulkDownloads}} OR max(peak_downloads) > {{bulkDownloads}}
