import { CarrelError } from '../base/errors.js';
import { addMonths } from '../base/month-runs.js';
import type { Damage } from '../lake/damage/find-damage.js';
import { linkKey, linkTarget, localDataKey } from '../lake/layout.js';
import { vendorMonthsTable } from '../lake/vendor-tables.js';
import { isBucket, type Store } from '../store/store.js';

/** The months of one vendor's report, each as `2025-10`, in order. */
export interface VendorCoverage {
  readonly database: string;
  /** COUNTER's id, such as TR_J1. */
  readonly report: string;
  readonly months: readonly string[];
  /** The months between the first and the last that are not loaded. */
  readonly missing: readonly string[];
  /** The loaded months whose counts are incomplete. */
  readonly partial: readonly string[];
}

type Held = Omit<VendorCoverage, 'missing'>;

const MEMORY_MB = 200;

/** The key of the table's file, or '' if no report was ever loaded. */
async function fileKey(lake: Store): Promise<string> {
  const { name } = vendorMonthsTable;
  if (isBucket(lake)) return linkTarget(lake.root, await lake.read(linkKey(name)));
  return (await lake.folders('')).includes(name) ? localDataKey(name) : '';
}

/** The table is small, so its file is read here. `status` then waits for no query, and costs none on a stack. */
async function heldMonths(lake: Store): Promise<Held[]> {
  const key = await fileKey(lake);
  if (key === '') return [];
  const [{ withScratchDuck }, { parquetFiles }] = await Promise.all([
    import('../duckdb/scratch-duck.js'),
    import('../duckdb/duck.js'),
  ]);
  const held = await withScratchDuck(MEMORY_MB, (duck) =>
    duck.inWorkspace(async ({ connection, folder }) => {
      const path = await lake.download(key, folder);
      if (path === undefined) return undefined;
      const result = await connection.runAndReadAll(`
        SELECT database_name AS "database", report, list(month ORDER BY month) AS months,
          coalesce(list(month ORDER BY month) FILTER (is_partial), []) AS "partial"
        FROM (SELECT database_name, report, month, bool_or(is_partial) AS is_partial FROM ${parquetFiles([path])} GROUP BY ALL)
        GROUP BY 1, 2 ORDER BY lower(database_name), 1, 2`);
      return result.getRowObjectsJson() as unknown as Held[];
    }),
  );
  if (held) return held;
  // On a stack, a load may have replaced the file since its link was read.
  if ((await fileKey(lake)) !== key) return heldMonths(lake);
  throw new CarrelError(`The table ${vendorMonthsTable.name} went missing while it was read. Run carrel status again.`);
}

function gapsIn(months: readonly string[]): string[] {
  const [held, last = ''] = [new Set(months), months.at(-1)];
  const gaps: string[] = [];
  for (let month = months[0] ?? ''; month < last; month = addMonths(month, 1)) if (!held.has(month)) gaps.push(month);
  return gaps;
}

/** The months of each database and report. Null if `damage` has their table, whose loss must not pass for no reports. */
export async function vendorCoverage(lake: Store, damage: readonly Damage[]): Promise<VendorCoverage[] | null> {
  if (damage.some(({ part, name }) => part === 'reference table' && name === vendorMonthsTable.name)) return null;
  return (await heldMonths(lake)).map(({ partial, ...held }) => ({ ...held, missing: gapsIn(held.months), partial }));
}
