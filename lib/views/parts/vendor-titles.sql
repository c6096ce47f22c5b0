-- Regular use of controlled content, and denials, by title. A month that was reported without any has one row of 0.
-- What is neither a journal nor a book, such as a newspaper, is counted as journals are.
SELECT
  c.database_name, c.month, c.kind, c.metric, c.is_partial, r.data_type, k.title_ref,
  coalesce(sum(r."count"), 0) AS amount
FROM (
{{vendor-title-reports}}
) AS c
LEFT JOIN (
  SELECT
    database_name, report, month, metric, data_type, "count",
    CASE WHEN {{isVendorBook}} THEN 'book' ELSE 'journal' END AS kind,
    {{vendorTitleKey}} AS match_key
  FROM vendor_reports
  WHERE report LIKE 'TR%' AND access_method IS DISTINCT FROM 'TDM' AND (access_type = 'Controlled' OR {{isVendorDenial}})
) AS r ON r.database_name = c.database_name AND r.report = c.report AND r.month = c.month AND r.metric = c.metric AND r.kind = c.kind
LEFT JOIN title_keys AS k ON k.match_key = r.match_key
GROUP BY 1, 2, 3, 4, 5, 6, 7
