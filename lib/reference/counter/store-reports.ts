import type { OwnCatalog } from '../../catalog/data.js';
import type { Workspace } from '../../duckdb/duck.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { vendorMonthsTable, vendorReportsTable } from '../../lake/vendor-tables.js';
import { written } from '../changes.js';
import { linkTitles } from '../titles/link-titles.js';
import { type ReadReport, readReports } from './read-reports.js';
import { Replacements, type ReportedMonth, reportedMonth, type Slot, slotOf, slotsOf } from './replacing.js';
import type { ReportFile, StoredReport } from './report.js';
import { Staging } from './staging.js';
import { VendorNames } from './vendor-names.js';

const IMPLIED = ['data_type', 'section_type', 'yop', 'access_type', 'access_method'] as const;
const SLOT = 'database_name, report, month';
const PLATFORM_SEPARATOR = ' | ';
const FILTER_SEPARATOR = '; ';

type Slots = ReadonlyMap<string, Slot>;

/** The slots that were loaded under a platform's own name, and whose report now has a database. Both would count. */
function vacatedSlots(slots: Slots, names: VendorNames): string[][] {
  return [...slots.values()].flat().flatMap(({ report: { report }, part: { platform, database }, month }) => {
    const former = names.standIn(platform);
    return former === undefined || former === database ? [] : [[former, report, month]];
  });
}

async function without(vacated: readonly string[][], present: string, workspace: Workspace): Promise<string> {
  if (vacated.length === 0) return present;
  return `FROM (${present}) ANTI JOIN ${await written(workspace, SLOT.split(', '), vacated)} USING (${SLOT})`;
}

/** SQL for all the rows of `vendor_reports`. A count whose part has no share in its month is left out. */
async function reportsQuery(present: string, staging: Staging, slots: Slots, workspace: Workspace): Promise<string> {
  const shares = await written(
    workspace,
    ['part', 'month', 'database_name', 'platform', 'report', 'release', ...IMPLIED],
    [...slots.values()]
      .flat()
      .map(({ report: { report, release, scope }, part, month }) => [
        ...[part.id, month, part.database, part.platform || null, report, release],
        ...IMPLIED.map((name) => scope.implied[name]),
      ]),
  );
  // A count finds its part in a list. In a join, DuckDB would hold all the counts in memory, not knowing their number.
  // The list has a spare entry, since an empty one would have no type.
  await workspace.run(`CREATE TEMP TABLE shares AS FROM ${shares};
    SET VARIABLE parts = (
      SELECT list(parts ORDER BY number) FROM range(${staging.partCount + 1}) AS numbers(number)
      LEFT JOIN (SELECT * EXCLUDE (month), string_agg(month) AS months FROM shares GROUP BY ALL) AS parts
        ON CAST(part AS INTEGER) = number)`);
  const attributes = IMPLIED.map((name) => `coalesce(${name}, of_part.${name}) AS ${name}`);
  return `FROM (${present}) ANTI JOIN shares USING (${SLOT})
    UNION ALL BY NAME
    SELECT * EXCLUDE (part, of_part) REPLACE (${attributes}),
      of_part.database_name, of_part.platform, of_part.report, of_part.release
    FROM (SELECT *, getvariable('parts')[part + 1] AS of_part FROM ${staging.close()})
    WHERE contains(of_part.months, month)`;
}

/** SQL for all the rows of `vendor_months`. `replacements` is told of those that go. */
async function monthsQuery(
  present: string,
  slots: Slots,
  today: string,
  replacements: Replacements,
  workspace: Workspace,
): Promise<string> {
  function* rows(): Generator<(string | boolean | null)[]> {
    for (const slot of slots.values()) {
      const { database, platforms, report, release, month, metrics, isPartial, ...limits } = reportedMonth(slot);
      const platform = platforms.join(PLATFORM_SEPARATOR) || null;
      const filters = [
        limits.dataTypes.join('|'),
        limits.accessTypes.join('|'),
        limits.otherFilters.join(FILTER_SEPARATOR),
      ];
      for (const metric of metrics)
        yield [
          database,
          platform,
          report,
          release,
          month,
          metric,
          isPartial,
          ...filters.map((text) => text || null),
          today,
        ];
    }
  }
  const names = [
    ...['database_name', 'platform', 'report', 'release', 'month', 'metric', 'is_partial'],
    ...['data_types', 'access_types', 'other_filters', 'loaded_on'],
  ];
  const added = await written(workspace, names, rows());
  const list = (column: string, separator: string): string =>
    `coalesce(string_split(max(${column}), '${separator}'), [])`;
  const replaced = await workspace.connection.runAndReadAll(`
    SELECT database_name AS database, report, month, max(release) AS release, list(metric ORDER BY metric) AS metrics,
      bool_or(is_partial) AS "isPartial", ${list('platform', PLATFORM_SEPARATOR)} AS platforms,
      ${list('data_types', '|')} AS "dataTypes", ${list('access_types', '|')} AS "accessTypes",
      ${list('other_filters', FILTER_SEPARATOR)} AS "otherFilters"
    FROM (${present}) SEMI JOIN ${added} USING (${SLOT}) GROUP BY ${SLOT} ORDER BY ${SLOT}`);
  for (const earlier of replaced.getRowObjectsJS() as unknown as ReportedMonth[]) {
    const later = slots.get(slotOf(earlier));
    if (later) replacements.compare(earlier, later);
  }
  return `FROM (${present}) ANTI JOIN ${added} USING (${SLOT}) UNION ALL BY NAME FROM ${added}`;
}

/**
 * Stores the reports of all the files, or else of none, and links their titles. A file that is only a vendor's error
 * throws an `ExceptionsError`, and any other that cannot be read a `BadFileError`.
 */
export async function storeReports(
  references: ReferenceStore,
  catalog: OwnCatalog | undefined,
  files: readonly ReportFile[],
  today: string = new Date().toISOString().slice(0, 10),
): Promise<StoredReport[]> {
  let reports: ReadReport[] = [];
  let slots: Slots = new Map();
  let vacated: string[][] = [];
  let [inLoad, inLake] = [new Replacements(), new Replacements()];
  await references(vendorReportsTable, async (present, workspace, rowsOf) => {
    const loaded = await workspace.connection.runAndReadAll(
      `SELECT DISTINCT database_name FROM (${await rowsOf(vendorMonthsTable)})`,
    );
    const names = new VendorNames(catalog, loaded.getRowsJS().map(String));
    const staging = new Staging(workspace, names);
    [reports, inLoad] = [[], new Replacements()];
    for (const file of files)
      reports.push(...(await readReports(file, { staging, names, folder: workspace.folder, today })));
    slots = slotsOf(reports, inLoad);
    vacated = vacatedSlots(slots, names);
    return reportsQuery(await without(vacated, present, workspace), staging, slots, workspace);
  });
  await references(vendorMonthsTable, async (present, workspace) => {
    inLake = new Replacements();
    return monthsQuery(await without(vacated, present, workspace), slots, today, inLake, workspace);
  });
  await linkTitles(references);
  return reports.map((report) => {
    const { scope: _scope, parts: _parts, warnings, ...stored } = report;
    return { ...stored, warnings: [...warnings, ...inLoad.warningsOf(report), ...inLake.warningsOf(report)] };
  });
}
