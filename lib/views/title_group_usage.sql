SELECT
  year, k.title, k.issn, k.isbn, k.kind, attribute, value,
  CASE WHEN is_marked THEN uses END AS uses,
  CASE WHEN is_marked THEN visitors END AS visitors
FROM (
  SELECT *, bool_and(uses IS NOT NULL) OVER (PARTITION BY year, attribute, value) AS is_marked
  FROM (
    SELECT
      {{fiscalYearOfDay}} AS year,
      {{titleRef}} AS title_ref,
      attribute,
      value,
      {{uses}} AS uses,
      count(DISTINCT CASE WHEN served THEN patron END) AS visitors
    FROM (
  {{grouped-requests}}
    ) AS r
    {{title-joins}}
    WHERE r.database_name IS NOT NULL AND (r.is_use OR r.is_use IS NULL)
    GROUP BY 1, 2, 3, 4
  ) AS counted
) AS u
LEFT JOIN title_keys AS k ON k.match_key = u.title_ref
WHERE u.visitors >= {{minGroup}}
