/**
 * The months that need not be fetched. One that is partial must be, and so must one that came from a report whose
 * filters left out some use, or the requests that the views read. A standard view's own limits are no such filter.
 */
export const HELD_MONTHS = `SELECT database_name, report, "month" FROM vendor_months
  WHERE NOT is_partial AND other_filters IS NULL
    AND (report NOT IN ('TR', 'DR', 'PR') OR (data_types IS NULL AND access_types IS NULL
      AND metric = CASE report WHEN 'TR' THEN 'Unique_Item_Requests' ELSE 'Total_Item_Requests' END))
  GROUP BY 1, 2, 3`;

export interface HeldMonth {
  readonly database_name: string;
  readonly report: string;
  readonly month: string;
}

/** The months that a lake holds of each database's reports. */
export class HeldMonths {
  readonly #months = new Map<string, Set<string>>();

  constructor(rows: readonly HeldMonth[]) {
    for (const { database_name, report, month } of rows) this.of(database_name, report).add(month);
  }

  /** The set is the caller's to add to. */
  of(database: string, report: string): Set<string> {
    const key = `${report} ${database}`;
    const months = this.#months.get(key) ?? new Set();
    this.#months.set(key, months);
    return months;
  }
}
