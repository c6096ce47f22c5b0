import { join } from 'node:path';
import { openLake } from '../../lib/api/index.js';
import { folderWith, writeFiles } from './folders.js';

export const TIR = 'Total_Item_Requests';
export const UIR = 'Unique_Item_Requests';
export const QUARTER = ['Jan-2022', 'Feb-2022', 'Mar-2022'];

/** A row under the headings of `grid`. */
export function row(counts, { title = 'Tides', platform = 'JSTOR', metric = TIR, total = undefined } = {}) {
  return [
    title,
    platform,
    '0140-6736',
    metric,
    total ?? counts.reduce((sum, count) => sum + Number(count), 0),
    ...counts,
  ];
}

/** The cells of a TR_J1 for the first quarter of 2022. A header row that is set to null is left out. */
export function grid(rows, header = {}, months = QUARTER) {
  const all = {
    Report_ID: 'TR_J1',
    Release: '5',
    Institution_ID: 'Proprietary:customer-77',
    Reporting_Period: 'Begin_Date=2022-01-01; End_Date=2022-03-31',
    Created: '2022-05-01T00:00:00Z',
    ...header,
  };
  return [
    ...Object.entries(all).filter(([, value]) => value !== null),
    [],
    ['Title', 'Platform', 'Print_ISSN', 'Metric_Type', 'Reporting_Period_Total', ...months],
    ...rows,
  ];
}

export const text = (cells, separator = '\t') => `${cells.map((each) => each.join(separator)).join('\n')}\n`;
export const tsv = (rows, header = {}, months = QUARTER) => text(grid(rows, header, months));

/** An item of release 5.1, with its requests by month. */
export const item = (counts, more = {}) => ({
  Title: 'Tides',
  Platform: 'JSTOR',
  Item_ID: { Print_ISSN: '0140-6736' },
  Attribute_Performance: [{ Performance: { [TIR]: counts } }],
  ...more,
});

/** A TR_J1 of release 5.1 for the same quarter, whose header comes last. */
export const json = (items, header = {}, filters = {}) =>
  JSON.stringify({
    Report_Items: items,
    Report_Header: {
      Report_ID: 'TR_J1',
      Release: '5.1',
      Created: '2022-05-01T00:00:00Z',
      Report_Filters: { Begin_Date: '2022-01-01', End_Date: '2022-03-31', ...filters },
      ...header,
    },
  });

/** A new lake. `load` writes files by their names and loads them, and `warnings` are those of the last load. */
export async function counterLake() {
  const folder = folderWith();
  const warnings = [];
  const lake = await openLake({
    lake: join(folder, 'lake'),
    onWarning: (warning) => /no lake/.test(warning) || warnings.push(warning.replaceAll(`${folder}/`, '')),
  });
  return {
    warnings,
    load(files, options) {
      warnings.length = 0;
      writeFiles(folder, files);
      const paths = Object.keys(files).map((name) => join(folder, name));
      return lake.load('counter', paths, options);
    },
    rows: async (sql) => (await lake.query(sql)).map(Object.values),
  };
}
