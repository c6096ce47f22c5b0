SELECT month, database_name, product, {{vendorMetricNames}}, is_partial, is_narrow
FROM (
  SELECT
    month, database_name, product,
    {{vendorMetricSums}},
    bool_or(is_partial) AS is_partial,
    coalesce(bool_or(CASE WHEN metric IN ('Total_Item_Requests', 'Unique_Item_Requests') THEN is_narrow END), false) AS is_narrow,
    sum(amount) > 0 OR count(product) OVER (PARTITION BY month, database_name) = 0 AS is_needed
  FROM (
{{vendor-counts}}
  ) AS counts
  GROUP BY 1, 2, 3
) AS pivoted
WHERE product IS NOT NULL OR is_needed
