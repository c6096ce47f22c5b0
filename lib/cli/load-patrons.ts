import { Calendar } from '../base/calendar.js';
import { readErasures } from '../lake/erasures.js';
import { patronsTable } from '../lake/reference-tables.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { written } from '../reference/changes.js';
import { readPatrons } from '../reference/patrons/patrons.js';
import { withoutDaysBefore, withSnapshot } from '../reference/patrons/snapshots.js';
import type { LoadOptions } from './load.js';
import { matchRows } from './optional-rows.js';
import { withReader } from './reader.js';
import { changeReferences } from './references.js';
import { counted, grouped, print, printable, warn } from './terminal.js';

async function matchText(engine: QueryEngine, visitors: readonly string[]): Promise<string> {
  const rows = await matchRows<{ visitor: string }>(
    engine,
    "SELECT DISTINCT visitor FROM requests WHERE visitor_kind = 'user'",
  );
  if (!rows) return '';
  const signedIn = new Set(rows.map(({ visitor }) => visitor));
  const matched = visitors.filter((visitor) => signedIn.has(visitor)).length;
  if (matched === 0 && signedIn.size > 0) {
    warn("No user matches. Check that the column holds the log's user names, with any leading zeros and any @domain.");
  }
  return `${grouped(matched)} of ${grouped(visitors.length)} matched the lake, which has ${counted(signedIn.size, 'signed-in visitor')}.\n`;
}

async function snapshotsText(engine: QueryEngine): Promise<string> {
  type Span = Record<'as_of' | 'first_day' | 'last_day', string | null>;
  const spans = await allRows<Span>(
    engine,
    'SELECT DISTINCT as_of, first_day, last_day FROM patrons ORDER BY 3 NULLS LAST',
  );
  const line = ({ as_of, first_day, last_day }: Span): string =>
    `The ${as_of ? `snapshot of ${as_of}` : 'undated snapshot'} describes the days${first_day ? ` from ${first_day}` : ''}` +
    `${last_day ? ` up to ${last_day}` : ' on'}.\n`;
  return spans.length > 1 ? spans.map(line).join('') : '';
}

export async function loadPatrons(path: string, options: LoadOptions): Promise<void> {
  const { attributes, users, warnings } = await readPatrons(path);
  const { key, calendar } = await withReader(options, async (reader) => ({
    key: await reader.key(),
    calendar: new Calendar((await reader.config()).timezone),
  }));
  const patrons = [...users].map(([user, values]) => ({ visitor: key.pseudonym('user', user), values }));
  let kept = patrons;
  await changeReferences(options, (change, lake) =>
    change(patronsTable, async (present, workspace) => {
      const erasures = await readErasures(lake);
      // Only a file that is dated after an erasure is known to be no copy of what was erased.
      kept = patrons.filter(({ visitor }) => {
        const until = erasures.visitors[visitor];
        return until === undefined || (options.asOf ?? '') > calendar.spanAt(Date.parse(until)).day;
      });
      const rows = kept.flatMap(({ visitor, values }) =>
        attributes.map((name, at) => [visitor, name, values[at] ?? null]),
      );
      const dated = await workspace.connection.runAndReadAll(`FROM (${present}) WHERE as_of IS NOT NULL LIMIT 1`);
      const asOf = options.asOf ?? (dated.currentRowCount > 0 ? calendar.spanAt(Date.now()).day : null);
      const all = withSnapshot(present, await written(workspace, ['visitor', 'attribute', 'value'], rows), asOf);
      return erasures.before === undefined ? all : withoutDaysBefore(all, erasures.before);
    }),
  );
  for (const warning of warnings) warn(warning);
  if (kept.length < patrons.length) {
    warn(
      `Left out: ${counted(patrons.length - kept.length, 'erased user')}. A file with an --as-of after the erasure would add them.`,
    );
  }
  await print(`Loaded ${counted(kept.length, 'patron')}, with ${printable(attributes.join(', '))}.\n`);
  await withReader(options, async ({ engine }) => {
    await print(
      await matchText(
        engine,
        kept.map(({ visitor }) => visitor),
      ),
    );
    await print(await snapshotsText(engine));
  });
}
