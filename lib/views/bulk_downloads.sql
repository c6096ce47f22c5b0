SELECT
  r.day,
  r.visitor,
  visitor_kind,
  database_name,
  count(DISTINCT {{item}}) AS downloads,
  min(ts) AS first_download,
  max(ts) AS last_download
FROM requests AS r
-- Few visitors are this busy, so this spares nearly all the comparing of items.
JOIN (
  SELECT day, visitor FROM requests WHERE served AND action = 'download'
  GROUP BY 1, 2 HAVING count(*) > {{bulkDownloads}} OR max(session_downloads) > {{bulkDownloads}}
) AS busy ON busy.day = r.day AND busy.visitor = r.visitor
WHERE served AND action = 'download' AND database_name IS NOT NULL
GROUP BY 1, 2, 3, 4
HAVING count(DISTINCT {{item}}) > {{bulkDownloads}} OR max(session_downloads) > {{bulkDownloads}}
