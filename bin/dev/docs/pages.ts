import type { Column } from '../../../lib/duckdb/column.js';
import { referenceTables } from '../../../lib/lake/reference-tables.js';
import { dayColumn, tables } from '../../../lib/lake/tables.js';
import { views } from '../../../lib/views/views.js';
import { platforms } from './platforms.js';

/** Everything after this line of a page is written by `npm run docs`. */
export const MARKER = '<!-- generated -->';

function section(name: string, description: string, columns: readonly Column[]): string {
  const rows = columns.map((column) => `| \`${column.name}\` | \`${column.type}\` | ${column.description} |\n`);
  return `### ${name}\n\n${description}\n\n| Column | Type | Holds |\n| --- | --- | --- |\n${rows.join('')}`;
}

function tablesAndViews(): string {
  return [
    '## Views\n',
    ...views.map(({ name, description, columns }) => section(name, description, columns)),
    '## Tables\n',
    ...tables.map(({ name, description, columns }) => section(name, description, [dayColumn, ...columns])),
    '## Reference tables\n',
    ...referenceTables.map(({ name, description, columns }) => section(name, description, columns)),
  ].join('\n');
}

/** The generated part of each page. */
export const generatedParts: Readonly<Record<string, () => string>> = {
  'docs/tables.md': tablesAndViews,
  'docs/platforms.md': platforms,
};
