/** Where things are in a lake. `docs/architecture.md` describes each. */
export const layout = {
  manifest: 'lake.json',
  erasures: 'erasures.json',
  logs: 'logs/',
  notices: 'notices/',
  results: 'results/',
  fragments: 'fragments/',
  days: 'days/',
  data: 'data/',
  referenceData: 'data/reference/',
} as const;

/** The folder of a table's day, such as `requests/day=2024-03-12/`. It holds `data.parquet` locally, and `symlink.txt` on a stack. */
export function partitionPrefix(table: string, day: string): string {
  return `${table}/day=${day}/`;
}
