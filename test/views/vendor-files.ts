import { query } from '../support/cli.js';
import { writeFiles } from '../support/folders.js';
import { succeed } from '../support/library.js';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
export const UIR = 'Unique_Item_Requests';
export const TIR = 'Total_Item_Requests';
export const UTR = 'Unique_Title_Requests';

/**
 * The lines of a COUNTER 5.0 table of some months of 2024. Each row is an object of cells, with its `metric` and its
 * `counts`, which are one for each month, or one number for all.
 */
export function counterTable({ id, platform, from = 1, to = from, metrics = '', filters = '', exceptions = '' }, rows) {
  const months = MONTHS.slice(from - 1, to);
  const columns = [...new Set(rows.flatMap(({ metric, counts, ...cells }) => Object.keys(cells)))];
  const day = (month, date) => new Date(Date.UTC(2024, month, date)).toISOString().slice(0, 10);
  return [
    ['Report_Name', id],
    ['Report_ID', id],
    ['Release', '5'],
    ['Institution_Name', 'A Library'],
    ['Institution_ID', ''],
    ['Metric_Types', metrics],
    ['Report_Filters', filters],
    ['Report_Attributes', ''],
    ['Exceptions', exceptions],
    ['Reporting_Period', `Begin_Date=${day(from - 1, 1)}; End_Date=${day(to, 0)}`],
    ['Created', '2025-02-01T00:00:00Z'],
    ['Created_By', platform],
    [],
    [...columns, 'Platform', 'Metric_Type', 'Reporting_Period_Total', ...months.map((month) => `${month}-2024`)],
    ...rows.map((row) => {
      const counts = Array.isArray(row.counts) ? row.counts : months.map(() => row.counts);
      const total = counts.reduce((sum, count) => sum + count);
      return [...columns.map((name) => row[name] ?? ''), platform, row.metric, total, ...counts];
    }),
  ].map((cells) => cells.join('\t'));
}

/** A row of a title report that shows its attributes. */
export const journal = (Title, Online_ISSN, metric, counts, more = {}) => ({
  ...{ Title, Online_ISSN, Data_Type: 'Journal', Access_Type: 'Controlled', Access_Method: 'Regular', metric, counts },
  ...more,
});
export const book = (Title, ISBN, metric, counts) => journal(Title, '', metric, counts, { ISBN, Data_Type: 'Book' });

let loads = 0;

/** Loads some tables into the lake of `folder`, in one command. */
export async function loadTables(folder, ...tables) {
  const files = Object.fromEntries(tables.map((table) => [`counter-${loads++}.tsv`, table]));
  writeFiles(folder, files);
  await succeed(folder, 'load', 'counter', ...Object.keys(files));
}

/** A query's rows as arrays, with fractions rounded to four places. */
export async function valuesOf(folder, sql) {
  const rounded = (value) => (typeof value === 'number' ? Math.round(value * 1e4) / 1e4 : value);
  return (await query(folder, sql)).map((row) => Object.values(row).map(rounded));
}
