-- Each database and product whose use a subscription in paid_for pays for, once. The product '' is use that names none.
SELECT
    s.subscription, s.year, s.first_day, s.last_day, s.title_package, p.database_name, p.product,
    bool_or(s.title_package IS NOT NULL OR lower(s.database_name) = lower(p.database_name)) AS is_platform
  FROM paid_for AS s
  LEFT JOIN (
{{package-platforms}}
  ) AS listed ON listed.title_package = s.title_package
  JOIN (
    SELECT database_name, product, CASE WHEN by_product THEN product ELSE lower(database_name) END AS name, by_product
    FROM (
      SELECT database_name, lower(coalesce(sub_database, '')) AS product FROM (
{{all-activity}}
      ) AS stored
      UNION SELECT database_name, '' FROM vendor_months
      UNION SELECT database_name, '' FROM titles
    ) AS known
    CROSS JOIN (VALUES (true), (false)) AS levels (by_product)
  ) AS p
    ON p.name = lower(coalesce(listed.database_name, s.database_name)) AND (s.title_package IS NULL OR NOT by_product)
  GROUP BY 1, 2, 3, 4, 5, 6, 7
