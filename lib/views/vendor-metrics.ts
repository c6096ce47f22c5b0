// What the views take from COUNTER's reports, each defined once in SQL.

/** COUNTER's metrics, with what each counts. */
export const vendorMetrics: Readonly<Record<string, string>> = {
  Total_Item_Investigations: 'Looks at an item, or at what describes it.',
  Unique_Item_Investigations: 'Items looked at, each once per session.',
  Unique_Title_Investigations: 'Books looked at, each once per session.',
  Total_Item_Requests: 'Views and downloads of full text.',
  Unique_Item_Requests: "Items viewed or downloaded, each once per session: the vendor's uses.",
  Unique_Title_Requests: 'Books viewed or downloaded, each once per session.',
  Searches_Regular: 'Searches of a product that the reader chose.',
  Searches_Automated: 'Searches of a product that a discovery service chose.',
  Searches_Federated: 'Searches of a product by another search engine.',
  Searches_Platform: 'Searches of the platform.',
  No_License: 'Items refused for want of a licence.',
  Limit_Exceeded: 'Items refused because all seats were taken.',
};

/** The rows of `vendor_reports` that COUNTER counts as books. */
export const IS_VENDOR_BOOK = "coalesce(data_type, '') IN ('Book', 'Reference_Work')";

/** The ISBN that names a row's title. A journal's is that of one issue, which would make one title of the two. */
export const VENDOR_ISBN = "CASE WHEN data_type IS DISTINCT FROM 'Journal' THEN coalesce(online_isbn, print_isbn) END";

/** A key of `title_keys` that is sure to lead to the title of a row of `vendor_reports`. */
export const VENDOR_TITLE_KEY = `coalesce(
      'isbn:' || ${VENDOR_ISBN},
      CASE WHEN NOT ${IS_VENDOR_BOOK} THEN 'issn:' || coalesce(print_issn, online_issn) END,
      'name:' || database_name || ' ' || lower(title)
    )`;

const metricNames = Object.keys(vendorMetrics);

export const vendorPlaceholders: Readonly<Record<string, string>> = {
  vendorMetricNames: metricNames.join(', ').toLowerCase(),
  vendorMetricSums: metricNames
    .map((metric) => `CAST(sum(CASE WHEN metric = '${metric}' THEN amount END) AS BIGINT) AS ${metric.toLowerCase()}`)
    .join(',\n    '),
  isVendorBook: IS_VENDOR_BOOK,
  vendorTitleKey: VENDOR_TITLE_KEY,
  // A book is used once however many of its chapters are read. Releases 5.0 and 5.1 agree on that count alone.
  isVendorTitleUse: "metric = CASE kind WHEN 'book' THEN 'Unique_Title_Requests' ELSE 'Unique_Item_Requests' END",
  isVendorDenial: "metric IN ('No_License', 'Limit_Exceeded')",
  // A month belongs to the period that holds its 15th day.
  dayOfMonth: "CAST(month || '-15' AS DATE)",
  monthsOfPeriod: `12 * (year(last_day) - year(first_day)) + month(last_day) - month(first_day) + 1
      - CASE WHEN day(first_day) > 15 THEN 1 ELSE 0 END - CASE WHEN day(last_day) < 15 THEN 1 ELSE 0 END`,
};
