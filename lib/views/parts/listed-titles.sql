-- The rows of titles, each with the journal or book that it is part of. One of these keys is sure to lead there.
SELECT t.package, t.database_name, t.last_issue, t.embargo, t.coverage_depth, k.title_ref
  FROM titles AS t
  JOIN title_keys AS k ON k.match_key = coalesce(
    'isbn:' || t.online_isbn, 'isbn:' || t.print_isbn,
    CASE WHEN t.kind <> 'book' THEN 'issn:' || coalesce(t.print_issn, t.online_issn) END,
    'key:' || t.database_name || ' ' || coalesce(t.title_key, t.listed_key),
    'name:' || coalesce(t.database_name, '') || ' ' || lower(t.title)
  )
