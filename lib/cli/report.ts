import { writeFile } from 'node:fs/promises';
import { gather } from '../analysis/report-data.js';
import type { PatronGroup } from '../analysis/scope.js';
import type { Period } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import { STACK_SINCE } from '../config/config.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { Names } from '../reference/names.js';
import { chosenDatabase } from './chosen-database.js';
import { checkPeriod, type LakeOptions } from './options.js';
import { checkOutFile, replaceFile } from './out-file.js';
import { withReader } from './reader.js';
import { warn } from './terminal.js';

export interface ReportOptions extends LakeOptions, Period {
  readonly out: string;
  readonly database?: string;
  readonly group?: string;
}

/** The group that `--group` names, as the patron file spells it. */
async function chosenGroup(typed: string, engine: QueryEngine): Promise<PatronGroup> {
  const [, name, wanted] = /^([^=]+)=(.+)$/s.exec(typed) ?? [];
  if (!name || !wanted) throw new UsageError('--group: give an attribute and a value, such as faculty=Law.');
  const groups = await allRows<PatronGroup>(
    engine,
    'SELECT DISTINCT attribute, value FROM patrons WHERE value IS NOT NULL ORDER BY 1, 2',
  );
  if (groups.length === 0) throw new UsageError('--group: no patrons are loaded. Run carrel load patrons FILE first.');
  const attributes = [...new Set(groups.map((group) => group.attribute))];
  const attribute = new Names(attributes).find(name);
  if (attribute === undefined)
    throw new UsageError(`--group: there is no attribute "${name}". The patrons have: ${attributes.join(', ')}.`);
  const spelled = groups.filter((group) => group.attribute === attribute).map((group) => group.value);
  const values = new Names(['(unmatched)', ...spelled]);
  const value = spelled.find((each) => each.toLowerCase() === wanted.trim().toLowerCase()) ?? values.find(wanted);
  if (value === undefined)
    throw new UsageError(
      `--group: no patron has the ${attribute} "${wanted}". Did you mean "${values.nearest(wanted)}"?`,
    );
  return { attribute, value };
}

export async function reportCommand(options: ReportOptions): Promise<number> {
  const { out, from, to } = options;
  checkPeriod(options);
  checkOutFile(out);
  const gathering = withReader({ ...options, views: ['bulk_downloads', 'cost_per_use'] }, async (reader) => {
    const { engine, lake } = reader;
    const config = await reader.config();
    const database =
      options.database === undefined ? undefined : await chosenDatabase(options.database, options, reader);
    const group = options.group === undefined ? undefined : await chosenGroup(options.group, engine);
    const listedFrom = engine.dialect === 'athena' ? (config.since ?? STACK_SINCE) : undefined;
    return gather({ engine, lake, config, settings: reader.settings(), listedFrom }, { from, to, database, group });
  });
  // The charts' libraries load while the queries run.
  const [data, { reportPage }] = await Promise.all([gathering, import('../report/page.js')]);
  await replaceFile(out, (draft) => writeFile(draft, reportPage(data)));
  if (data.totals.sessions === 0)
    warn('No request was served in this period. carrel status shows the days that the lake has.');
  warn(`Wrote ${out}.`);
  return 0;
}
