import type { ColumnType } from '../../duckdb/column.js';
import { column } from '../../lake/tables.js';
import type { View } from '../../views/views.js';

const KINDS: Readonly<Record<ColumnType, string>> = {
  VARCHAR: 'text',
  'VARCHAR[]': 'list',
  INTEGER: 'whole number',
  BIGINT: 'whole number',
  DOUBLE: 'number',
  BOOLEAN: 'true or false',
  DATE: 'date',
  TIMESTAMP: 'date and time',
};

/** The sheet that explains the others. */
export const guide: View = {
  name: 'columns',
  description: 'What each sheet and each of its columns holds.',
  columns: [
    column('sheet', 'VARCHAR', 'The view.'),
    column('column', 'VARCHAR', 'One of its columns.'),
    column('kind', 'VARCHAR', 'What its cells hold.'),
    column('meaning', 'VARCHAR', 'Its description.'),
  ],
};

/** A spreadsheet shows NULL as an empty cell, and its reader knows it as one. */
const inSheetWords = (description: string): string =>
  description.replace(/(^|\. )NULL\b/g, '$1Empty').replace(/\bNULL\b/g, 'empty');

/** A row for each view, followed by one for each of its columns. */
export function guideRows(views: readonly View[]): (string | null)[][] {
  return views.flatMap(({ name, description, columns }) => [
    [name, '(the sheet)', null, inSheetWords(description)],
    ...columns.map((each) => [name, each.name, KINDS[each.type], inSheetWords(each.description)]),
  ]);
}
