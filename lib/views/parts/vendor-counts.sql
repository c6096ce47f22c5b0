-- One count for each database, month, metric and product, however many reports give it. The count without a product is
-- the rest of the database's, so that they add up.
WITH offered AS (
  SELECT
    database_name, month, metric, report, is_partial, other_filters,
    CASE
      WHEN report LIKE 'PR%' THEN 'platform' WHEN report LIKE 'DR%' THEN 'products' WHEN report = 'TR' THEN 'titles'
      WHEN substr(report, 1, 4) = 'TR_J' THEN 'journals' WHEN substr(report, 1, 4) = 'TR_B' THEN 'books' ELSE 'media'
    END AS content,
    CASE WHEN data_types IS NULL AND report <> 'IR_M1' THEN 0 ELSE 1 END + CASE WHEN access_types IS NULL THEN 0 ELSE 1 END
      + CASE WHEN other_filters IS NULL THEN 0 ELSE 2 END AS filters
  FROM vendor_months
),
-- A master report's id sorts before those of its standard views.
chosen AS (
  SELECT * FROM (
    SELECT *, row_number() OVER (PARTITION BY database_name, month, metric, content ORDER BY filters, is_partial, report) AS choice
    FROM offered
  ) AS ranked
  WHERE choice = 1
),
products AS (
  SELECT database_name, product, min(sub_database) AS sub_database
  FROM vendor_reports
  WHERE lower(product) <> 'all databases'
  GROUP BY 1, 2
),
-- An "All Databases" row is the database's own count, unless its parts are there too.
regular AS (
  SELECT
    database_name, report, month, metric, CASE WHEN lower(product) <> 'all databases' THEN product END AS product,
    sum("count") AS amount
  FROM vendor_reports
  WHERE access_method IS DISTINCT FROM 'TDM'
    AND NOT (coalesce(lower(product), '') = 'all databases' AND database_name IN (SELECT database_name FROM products))
  GROUP BY 1, 2, 3, 4, 5
),
-- A report leaves out a product that had no use.
filled AS (
  SELECT
    c.database_name, c.month, c.metric, c.content, c.filters, c.is_partial, p.product, p.sub_database,
    coalesce(r.amount, 0) AS amount
  FROM chosen AS c
  CROSS JOIN (VALUES (true), (false)) AS levels (by_product)
  LEFT JOIN products AS p ON p.database_name = c.database_name AND by_product AND c.content = 'products'
  LEFT JOIN regular AS r
    ON r.database_name = c.database_name AND r.report = c.report AND r.month = c.month AND r.metric = c.metric
    AND coalesce(r.product, '') = coalesce(p.product, '')
  WHERE NOT by_product OR (p.product IS NOT NULL AND (r.amount IS NOT NULL OR c.other_filters IS NULL))
),
contents AS (
  SELECT
    database_name, month, metric, product, sub_database, content, filters, is_partial, amount,
    sum(amount) OVER (PARTITION BY database_name, month, metric, content) AS of_content,
    sum(CASE WHEN product IS NULL THEN 0 ELSE amount END) OVER (PARTITION BY database_name, month, metric) AS in_products
  FROM filled
),
summed AS (
  SELECT
    database_name, month, metric, product, sub_database,
    sum(amount) AS amount, max(in_products) AS in_products,
    coalesce(max(CASE WHEN content IN ('platform', 'products') THEN of_content END), 0) AS of_platform,
    coalesce(
      max(CASE WHEN content = 'titles' AND filters = 0 AND NOT is_partial THEN amount END),
      greatest(
        max(CASE WHEN content = 'titles' THEN amount ELSE 0 END),
        sum(CASE WHEN content IN ('journals', 'books') THEN amount ELSE 0 END)
      )
    ) AS of_titles,
    sum(CASE WHEN content = 'media' THEN amount ELSE 0 END) AS of_media,
    max(CASE WHEN filters = 0 THEN of_content END) AS unfiltered,
    bool_or(is_partial) AND NOT bool_or(filters = 0 AND NOT is_partial) AS is_partial
  FROM contents
  GROUP BY 1, 2, 3, 4, 5
)
-- The platform, database and title reports count the same use in three ways, and each can leave some of it out.
SELECT
  database_name, month, metric, product, sub_database,
  CAST(CASE WHEN product IS NULL THEN greatest(of_platform, of_titles + of_media) - in_products ELSE amount END AS BIGINT) AS amount,
  is_partial,
  coalesce(greatest(of_platform, of_titles) > unfiltered, true) AS is_narrow
FROM summed
