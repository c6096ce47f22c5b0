import { allRows } from '../../query/engine.js';
import { viewSql } from '../../views/sql.js';
import { inPeriod, literal } from '../../views/sql-text.js';
import type { Asking } from './asking.js';
import type { GroupCell, PatronGroup } from './data.js';
import { listsBy, packed, unpacked } from './packed.js';
import { ALL } from './periods.js';
import { ALL_DATABASES, type Cell, shownCells } from './suppression.js';

/** What one member of a group did. `reader` is a running number, and no pseudonym. */
interface MemberRow {
  readonly attribute: string;
  readonly value: string | null;
  readonly reader: number;
  /** A database's place, a month's place and the uses, for each month in which a database served the reader. */
  readonly visits: string;
}

const SNAPSHOT = "coalesce(CAST(as_of AS varchar), '') AS snapshot";

/**
 * Matches visitors to patrons as `group_usage` does. Each visitor's requests are added up first, as that leaves few rows
 * to join. A group's rows come together, and within them a reader's.
 */
async function membersOf(asking: Asking, databases: readonly string[]): Promise<MemberRow[]> {
  const { engine, settings, periods, hasOlderDays } = asking;
  const snapshots = await allRows<{ snapshot: string; first_day: string | null; last_day: string | null }>(
    engine,
    `SELECT DISTINCT ${SNAPSHOT}, first_day, last_day FROM patrons`,
  );
  const cases = snapshots.map(
    ({ snapshot, first_day, last_day }) =>
      `WHEN ${inPeriod({ from: first_day ?? undefined, to: last_day ?? undefined })} THEN ${literal(snapshot)}`,
  );
  const older = `UNION ALL SELECT day, visitor, database_name, 1, false FROM (${viewSql('unmarked-uses', settings)}\n) AS older`;
  return allRows(
    engine,
    `SELECT a.attribute, CASE WHEN p.visitor IS NULL THEN '(unmatched)' ELSE p.value END AS value,
       dense_rank() OVER (ORDER BY coalesce(p.patron, v.visitor)) AS reader, visits
     FROM (
       SELECT snapshot, visitor, ${packed('database_place', 'place', 'uses')} AS visits FROM (
         SELECT CASE ${cases.join(' ')} END AS snapshot, visitor, database_name, ${periods.place} AS place, sum(uses) AS uses
         FROM (
           SELECT day, visitor, database_name, CASE WHEN is_use THEN 1 ELSE 0 END AS uses, true AS is_user
           FROM requests WHERE served AND visitor_kind = 'user' AND database_name IS NOT NULL
           ${hasOlderDays ? older : ''}
         ) AS served GROUP BY 1, 2, 3, 4 HAVING bool_or(is_user)
       ) AS by_month
       JOIN (VALUES ${databases.map((name, place) => `(${literal(name)}, ${place})`)}) AS d (name, database_place)
         ON d.name = database_name
       GROUP BY 1, 2
     ) AS v
     JOIN (SELECT DISTINCT attribute, ${SNAPSHOT} FROM patrons) AS a ON a.snapshot = v.snapshot
     LEFT JOIN (
       SELECT visitor, visitor AS patron, attribute, value, ${SNAPSHOT} FROM patrons
       UNION ALL
       SELECT alias, visitor, attribute, value, ${SNAPSHOT} FROM patrons WHERE alias IS NOT NULL
     ) AS p ON p.visitor = v.visitor AND p.attribute = a.attribute AND p.snapshot = v.snapshot
     ORDER BY 1, 2 NULLS LAST, 3`,
  );
}

interface Tally extends Cell {
  uses: number;
  visitors: number;
  readonly readers: number[];
  lastReader: number;
}

type Parents = readonly (number | undefined)[];

/** Counts a group in each database and in all, in each period. The cells come in one order, whatever that of the visits. */
function cellsOf(group: number, members: readonly MemberRow[], parents: Parents, minGroup: number): Cell[] {
  const tallies = new Map<number, Tally>();
  const add = (reader: number, database: number, month: number, uses: number): void => {
    for (let period: number | undefined = month; period !== undefined; period = parents[period]) {
      const key = (database + 1) * parents.length + period;
      const tally = tallies.get(key);
      if (!tally) {
        tallies.set(key, { group, database, period, uses, visitors: 1, readers: [reader], lastReader: reader });
        continue;
      }
      tally.uses += uses;
      if (tally.lastReader === reader) continue;
      tally.lastReader = reader;
      if (++tally.visitors < minGroup) tally.readers.push(reader);
    }
  };
  for (const { reader, visits } of members) {
    for (const [database, month, uses] of unpacked<[number, number, number]>(visits, 3)) {
      add(reader, database, month, uses);
      add(reader, ALL_DATABASES, month, uses);
    }
  }
  return Array.from(Int32Array.from(tallies.keys()).sort(), (key) => tallies.get(key) as Tally);
}

/** Counts the patron groups, and keeps what may be shown. A group with nothing to show is left out, name and all. */
export async function groupsOf(asking: Asking, databases: readonly string[]): Promise<PatronGroup[]> {
  if (databases.length === 0) return [];
  const { periods, settings } = asking;
  const years = periods.months.map((month) => periods.yearOf(month));
  const keys = [...periods.months, ...new Set(years), ALL];
  const parents = keys.map((key, place) => (key === ALL ? undefined : keys.indexOf(years[place] ?? ALL)));
  const attributes = listsBy(await membersOf(asking, databases), (row) => row.attribute);
  return [...attributes].flatMap(([attribute, rows]) => {
    const groups = [...listsBy(rows, (row) => row.value)];
    const cells = groups.flatMap(([, members], group) => cellsOf(group, members, parents, settings.minGroup));
    const shown = listsBy(shownCells(cells, parents, settings.minGroup), (cell) => cell.group);
    return [...shown].map(([group, own]): PatronGroup => {
      const byPeriod = (some: readonly Cell[]): Record<string, GroupCell> =>
        Object.fromEntries(some.map(({ period, uses, visitors }) => [keys[period], [uses, visitors]]));
      const { [ALL_DATABASES]: total = {}, ...byDatabase } = Object.fromEntries(
        [...listsBy(own, (cell) => cell.database)].map(([database, some]) => [database, byPeriod(some)]),
      );
      return { attribute, value: groups[group]?.[0] ?? null, total, byDatabase };
    });
  });
}
