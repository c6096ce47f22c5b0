-- In the columns of cost-activity.sql: a package of titles, as the one product of a platform of its own. A use without
-- a title names no product there, unless its ISSN or ISBN shows that it is of a title which is in no list.
SELECT
  r.day,
  'platform of titles:' || p.title_package,
  CASE
    WHEN held.title_ref IS NOT NULL THEN 'titles:' || p.title_package
    WHEN coalesce({{titleRef}}, r.issn, r.isbn) IS NOT NULL THEN 'another title'
  END,
  count(CASE WHEN is_use THEN 1 END), count(CASE WHEN is_use AND peak_downloads <= {{bulkDownloads}} THEN 1 END), 0,
  count(*), 0, 0,
  false, false, false, false
FROM requests AS r
JOIN (
{{package-platforms}}
) AS p ON p.database_name = r.database_name
{{title-joins}}
LEFT JOIN (
  {{package-titles}}
) AS held ON held.title_package = p.title_package AND held.title_ref = {{titleRef}}
WHERE r.served AND r.action IN ('landing', 'view', 'download')
GROUP BY 1, 2, 3
