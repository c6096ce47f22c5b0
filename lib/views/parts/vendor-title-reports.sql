-- For each database, month, kind of title and metric, the one report that gives its controlled use title by title.
-- A master report can only do that if it shows the attributes that tell journals from books, and controlled use from open.
SELECT database_name, month, kind, metric, report, is_partial FROM (
  SELECT
    m.database_name, m.month, kind, m.metric, m.report, m.is_partial,
    row_number() OVER (PARTITION BY m.database_name, m.month, kind, m.metric ORDER BY m.is_partial, m.report = 'TR', m.report) AS choice
  FROM vendor_months AS m
  CROSS JOIN (VALUES ('journal', '|Journal|'), ('book', '|Book|')) AS kinds (kind, list_entry)
  LEFT JOIN (
    SELECT database_name, report, month, count(data_type) = 0 AS lacks_data_type, count(access_type) = 0 AS lacks_access_type
    FROM vendor_reports
    GROUP BY 1, 2, 3
  ) AS shown ON shown.database_name = m.database_name AND shown.report = m.report AND shown.month = m.month
  WHERE m.report LIKE 'TR%' AND m.other_filters IS NULL
    AND (m.data_types IS NULL OR strpos('|' || m.data_types || '|', list_entry) > 0)
    AND (m.access_types IS NULL OR strpos(m.access_types, 'Controlled') > 0)
    AND NOT coalesce(lacks_data_type OR (lacks_access_type AND NOT {{isVendorDenial}}), false)
    AND (m.metric IN ('Unique_Item_Requests', 'Unique_Title_Requests') OR {{isVendorDenial}})
) AS ranked
WHERE choice = 1
