-- The ways from a request r to its title. Each match_key has one row, so no request is repeated.
  LEFT JOIN (SELECT match_key, title_ref FROM title_keys WHERE match_key LIKE 'isbn:%') AS by_isbn
    ON by_isbn.match_key = 'isbn:' || r.isbn
  LEFT JOIN (SELECT match_key, title_ref FROM title_keys WHERE match_key LIKE 'issn:%') AS by_issn
    ON by_issn.match_key = 'issn:' || r.issn
  LEFT JOIN (SELECT match_key, title_ref FROM title_keys WHERE match_key LIKE 'key:%') AS by_key
    ON by_key.match_key = 'key:' || r.database_name || ' ' || r.title_key
  LEFT JOIN (SELECT match_key, title_ref FROM title_keys WHERE match_key LIKE 'work:%') AS by_work
    ON by_work.match_key = 'work:' || lower(coalesce(r.doi, r.item_id))
