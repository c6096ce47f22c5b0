SELECT month, database_name, u.item_id, coalesce(i.title, by_doi.title, by_pii.title) AS title,
  sessions, visitors, views, downloads
FROM (
  SELECT
    substr(CAST(day AS varchar), 1, 7) AS month,
    database_name,
    item_id,
    -- An item of several DOIs, such as a book's chapters, is none of those works.
    CASE WHEN min(doi) = max(doi) THEN lower(min(doi)) END AS doi,
    count(DISTINCT session_id) AS sessions,
    count(DISTINCT visitor) AS visitors,
    count(CASE WHEN action = 'view' THEN 1 END) AS views,
    count(CASE WHEN action = 'download' THEN 1 END) AS downloads
  FROM requests
  WHERE served AND item_id IS NOT NULL
  GROUP BY 1, 2, 3
) AS u
LEFT JOIN (SELECT item_id, min(title) AS title FROM items GROUP BY 1) AS i ON i.item_id = u.item_id
LEFT JOIN works AS by_doi ON by_doi.id = u.doi
LEFT JOIN works AS by_pii ON by_pii.id = CASE WHEN {{namesPiis}} THEN lower(u.item_id) END
