import { join } from 'node:path';
import { openLake } from '../../lib/api/index.js';
import { query } from './cli.js';
import { folderWith, writeFiles } from './folders.js';

export const HEADER = [
  ...['publication_title', 'print_identifier', 'online_identifier', 'date_first_issue_online'],
  ...['date_last_issue_online', 'title_url', 'title_id', 'publication_type', 'notes', 'publisher_name'],
];

/** The text of a list. A row is its cells under `HEADER`. */
export const kbart = (rows, separator = '\t', header = HEADER) =>
  `${[header, ...rows].map((cells) => cells.join(separator)).join('\n')}\n`;

/** A row of a journal that has a name and a URL. */
export const journal = (title, url = '', id = '') => [title, '', '', '', '', url, id, 'serial', '', ''];

/** A new lake. `load` writes files by their names and loads them, and `rows` selects from `titles`. */
export async function titleLake(configFiles) {
  const folder = folderWith(configFiles);
  const warnings = [];
  const lake = await openLake({
    lake: join(folder, 'lake'),
    config: configFiles && join(folder, 'carrel.yaml'),
    onWarning: (warning) => warnings.push(warning),
  });
  return {
    folder,
    lake,
    warnings,
    load(files, options) {
      writeFiles(folder, files);
      return lake.load(
        'titles',
        Object.keys(files).map((name) => join(folder, name)),
        options,
      );
    },
    rows: async (columns) => (await query(folder, `SELECT ${columns} FROM titles ORDER BY ALL`)).map(Object.values),
  };
}
