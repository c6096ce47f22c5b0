import { UsageError } from '../../base/errors.js';
import type { StoredReport } from '../../reference/counter/report.js';
import { storeReports } from '../../reference/counter/store-reports.js';
import type { Backend } from '../backend.js';
import type { LoadOptions } from './options.js';

export type LoadedReport = Omit<StoredReport, 'warnings'>;

export interface LoadedCounter {
  readonly kind: 'counter';
  /** In the order of the files. A workbook may hold several. */
  readonly reports: readonly LoadedReport[];
  /** The counts that they hold, which are a row of `vendor_reports` each unless a later report replaced them. */
  readonly rows: number;
}

/** Words once a warning that several reports share, as a folder of one vendor's files would repeat it. */
function gathered(reports: readonly StoredReport[]): string[] {
  const namesByText = new Map<string, string[]>();
  for (const { name, warnings } of reports) {
    for (const text of warnings.map((warning) => warning.slice(name.length)))
      namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(
    ([text, [first, ...more]]) => `${first}${more.length > 0 ? ` and ${more.length} more` : ''}${text}`,
  );
}

export async function loadCounter(
  backend: Backend,
  paths: readonly string[],
  { database, sheet, encoding, columns = {} }: LoadOptions,
): Promise<LoadedCounter> {
  if (Object.keys(columns).length > 0)
    throw new UsageError('--column does not apply to counter, since COUNTER sets the headings.');
  const files = [...new Set(paths)].map((path) => ({ path, database, sheet, encoding }));
  // The catalogue is read within the change, since that is when a local lake takes up an edited config.
  const stored = await backend.changeReferences(async (_, references) =>
    storeReports(references, await backend.read(async ({ config }) => config.catalog), files),
  );
  for (const warning of gathered(stored)) backend.surroundings.warn(warning);
  return {
    kind: 'counter',
    reports: stored.map(({ warnings: _warnings, ...report }) => report),
    rows: stored.reduce((sum, { counts }) => sum + counts, 0),
  };
}
