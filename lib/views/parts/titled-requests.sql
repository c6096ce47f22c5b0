-- The databases' served views and downloads and their denials, each with its title. A rebuild may find a use in any
-- request that has no marks, so those are kept too.
SELECT
    r.day, r.visitor, r.session_id, r.database_name, r.action, r.served, r.is_use, r.is_denial, r.issn, r.isbn,
    r.title_key, r.doi, {{titleRef}} AS title_ref
  FROM requests AS r
  {{title-joins}}
  WHERE r.database_name IS NOT NULL AND ((r.served AND r.action IN ('view', 'download')) OR r.is_denial OR {{isUnmarked}})
