WITH counts AS (
  SELECT database_name, month, kind, is_partial, CASE WHEN kind = 'book' OR data_type = 'Journal' THEN amount ELSE 0 END AS amount
  FROM (
{{vendor-titles}}
  ) AS titled
  WHERE {{isVendorTitleUse}}
  UNION ALL
  SELECT database_name, month, 'media', is_partial, 0 FROM vendor_months WHERE report = 'IR_M1' AND metric = 'Total_Item_Requests'
  UNION ALL
  SELECT database_name, month, 'media', false, "count" FROM vendor_reports
  WHERE report = 'IR_M1' AND metric = 'Total_Item_Requests' AND access_method IS DISTINCT FROM 'TDM'
  UNION ALL
  -- A database whose title reports give none of these still gets a row, which says why.
  SELECT DISTINCT database_name, month, CAST(NULL AS varchar), false, 0 FROM vendor_months WHERE report = 'TR'
),
years AS (
  SELECT
    {{fiscalYearOfDay}} AS year,
    database_name,
    CAST(sum(CASE WHEN kind = 'book' THEN amount END) AS BIGINT) AS ebook_usage,
    CAST(sum(CASE WHEN kind = 'media' THEN amount END) AS BIGINT) AS emedia_usage,
    CAST(sum(CASE WHEN kind IN ('book', 'media') THEN amount END) AS BIGINT) AS ebook_emedia_usage,
    CAST(sum(CASE WHEN kind = 'journal' THEN amount END) AS BIGINT) AS eserial_usage,
    count(DISTINCT CASE WHEN kind = 'book' THEN day END) AS ebook_months,
    count(DISTINCT CASE WHEN kind = 'media' THEN day END) AS emedia_months,
    count(DISTINCT CASE WHEN kind = 'journal' THEN day END) AS eserial_months,
    count(DISTINCT CASE WHEN kind IS NOT NULL THEN day END) AS months,
    count(DISTINCT day) AS loaded_months,
    bool_or(is_partial) AS is_partial
  FROM (SELECT {{dayOfMonth}} AS day, database_name, kind, is_partial, amount FROM counts) AS dated
  GROUP BY 1, 2
)
SELECT
  year, database_name, ebook_usage, emedia_usage, ebook_emedia_usage, eserial_usage,
  ebook_months, emedia_months, eserial_months, months,
  NULLIF(concat_ws(' ',
    CASE WHEN ebook_months BETWEEN 1 AND 11 OR emedia_months BETWEEN 1 AND 11 OR eserial_months BETWEEN 1 AND 11 THEN
      'The reports cover only some of the year''s months.' END,
    CASE WHEN is_partial THEN 'The vendor''s count for a month is incomplete.' END,
    CASE WHEN loaded_months > months THEN
      'Its TR is filtered, or does not show Data_Type and Access_Type. Load one that does, or TR_J1 and TR_B1.' END
  ), '') AS caveat
FROM years
