-- The proxy's and the vendor's counts for each subscription in paid_for, database and title, and its titles without any.
SELECT
  p.subscription, p.year, p.database_name, c.title_ref, bool_or(p.is_platform) AS is_platform, false AS is_in_package,
  sum(c.uses) AS uses, sum(c.covered_uses) AS covered_uses, sum(c.untitled_uses) AS untitled_uses, sum(c.denials) AS denials,
  sum(c.vendor_uses) AS vendor_uses, sum(c.vendor_denials) AS vendor_denials
FROM (
  SELECT
    r.day, r.database_name, lower(coalesce(r.sub_database, '')) AS product, {{titleRef}} AS title_ref,
    CASE WHEN r.is_use THEN 1 ELSE 0 END AS uses,
    CASE WHEN r.is_use AND d.covers_day THEN 1 ELSE 0 END AS covered_uses,
    -- A use with an ISSN or ISBN that no list has is of some other title.
    CASE WHEN r.is_use AND coalesce({{titleRef}}, r.issn, r.isbn) IS NULL THEN 1 ELSE 0 END AS untitled_uses,
    CASE WHEN r.is_denial THEN 1 ELSE 0 END AS denials,
    0 AS vendor_uses, 0 AS vendor_denials
  FROM requests AS r
  {{title-joins}}
  LEFT JOIN logged AS d ON d.day = r.day
  WHERE r.database_name IS NOT NULL AND (r.is_use OR r.is_denial OR {{isUnmarkedUse}})
  UNION ALL
  SELECT
    {{dayOfMonth}}, database_name, '', title_ref, 0, 0, 0, 0,
    CASE WHEN {{isVendorTitleUse}} THEN amount ELSE 0 END, CASE WHEN {{isVendorDenial}} THEN amount ELSE 0 END
  FROM (
{{vendor-titles}}
  ) AS titled
  UNION ALL
  SELECT DISTINCT CAST(NULL AS DATE), database_name, '', title_ref, 0, 0, 0, 0, 0, 0 FROM (
{{listed-titles}}
  ) AS listed
  WHERE title_ref IN (SELECT title_ref FROM priced)
) AS c
JOIN (
{{subscription-places}}
) AS p ON p.database_name = c.database_name AND p.product = c.product AND coalesce(c.day BETWEEN p.first_day AND p.last_day, p.title_package IS NULL)
GROUP BY 1, 2, 3, 4
UNION ALL
SELECT DISTINCT
  s.subscription, s.year, coalesce(t.database_name, CASE WHEN s.recognised THEN s.database_name END), t.title_ref, true, true,
  0, 0, 0, 0, 0, 0
FROM paid_for AS s
JOIN (
{{listed-titles}}
) AS t ON lower(t.package) = s.title_package
