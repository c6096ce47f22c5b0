SELECT
    r.day, r.visitor, r.session_id, r.database_name, r.sub_database, r.action, r.served, r.is_use, r.is_query, r.is_denial,
    r.issn, r.isbn, r.title_key, r.doi, r.item_id,
    a.attribute, coalesce(p.patron, r.visitor) AS patron,
    CASE WHEN p.visitor IS NULL THEN '(unmatched)' ELSE p.value END AS value
  FROM requests AS r
  JOIN (SELECT DISTINCT attribute, as_of, first_day, last_day FROM patrons) AS a
    ON r.day >= coalesce(a.first_day, DATE '1900-01-01') AND r.day <= coalesce(a.last_day, DATE '2999-12-31')
  LEFT JOIN (
    SELECT visitor, visitor AS patron, attribute, value, as_of FROM patrons
    UNION ALL
    SELECT alias, visitor, attribute, value, as_of FROM patrons WHERE alias IS NOT NULL
  ) AS p ON p.visitor = r.visitor AND p.attribute = a.attribute AND p.as_of IS NOT DISTINCT FROM a.as_of
  WHERE (r.served OR r.is_denial OR {{isUnmarked}}) AND r.visitor_kind = 'user'
