import { resolve } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { sampleLoads } from '../../../bin/dev/samples/loads.js';
import type { DashboardData } from '../../../lib/analysis/dashboard/data.js';
import { query } from '../../support/cli.js';
import { folderWith } from '../../support/folders.js';
import { succeed } from '../../support/library.js';
import { countAt, dashboardOf, named, sparseSum, sum } from './figures.js';
import { cellsOf, linesOf, solvable } from './subtraction.js';

const SAMPLES = resolve('sample-logs');
const folder = folderWith();
let data: DashboardData;

beforeAll(async () => {
  await succeed(folder, 'ingest', `${SAMPLES}/logs`, '--config', `${SAMPLES}/carrel.yaml`);
  for (const load of sampleLoads(SAMPLES)) await succeed(folder, ...load);
  const made = await dashboardOf(folder);
  expect(made.stderr).toBe('Wrote dashboard.html.\n');
  data = made.data;
});

async function rows(sql) {
  const found = await query(folder, sql);
  expect(found).not.toEqual([]);
  return found;
}
const placeOf = (month) => data.months.indexOf(month);
const countsIn = ({ uses, queries, denials }, month) => ({
  uses: uses[placeOf(month)],
  queries: queries[placeOf(month)],
  denials: denials[placeOf(month)],
});

describe('the figures', () => {
  it("are database_usage's, and unknown in a month that only vendors have reported", async () => {
    for (const { month, database_name, visitors, sessions, ...counts } of await rows('FROM database_usage')) {
      const database = named(data.databases, database_name);
      expect(counts).toMatchObject(countsIn(database, month));
      expect(database.visits[month]).toEqual({ visitors: visitors < 5 ? null : visitors, sessions });
      expect(sum(database.dailyUses.filter((_, at) => data.quality.days[at].startsWith(month)))).toBe(counts.uses);
    }
    expect(data.months).toHaveLength(12);
    expect(countsIn(data.databases[0], '2026-01')).toEqual({ uses: null, queries: null, denials: null });
  });

  it('count a visitor once in a year, and leave out those who reached no database', async () => {
    const [all] = await rows(`SELECT count(DISTINCT visitor) AS visitors, count(DISTINCT session_id) AS sessions
      FROM requests WHERE served AND database_name IS NOT NULL`);
    expect(data.visits).toMatchObject({ FY2026: all, all });
  });

  it("are sub_database_usage's and vendor_usage's", async () => {
    for (const row of await rows('FROM sub_database_usage'))
      expect(row).toMatchObject(
        countsIn(named(named(data.databases, row.database_name).products, row.sub_database), row.month),
      );
    const { products, uses } = named(data.databases, 'EBSCOhost');
    const october = placeOf('2025-10');
    expect(sum(products.map((product) => product.uses[october]))).toBe(uses[october]);
    const theirs = await rows("FROM vendor_usage WHERE database_name = 'EBSCOhost' AND month = '2025-10'");
    expect(products.flatMap(({ vendorUses }) => vendorUses[october] || []).sort()).toEqual(
      theirs.flatMap((row) => row.unique_item_requests || []).sort(),
    );
  });

  it("are title_usage's", async () => {
    const used = await rows('FROM title_usage WHERE title IS NOT NULL');
    for (const { month, database_name, title, issn, isbn, uses, denials } of used) {
      const { usage, numbers } = named(data.titles, title);
      const [, ...counts] = usage.find(([place]) => data.databases[place].name === database_name);
      expect(counts.map((series) => countAt(series, placeOf(month)))).toEqual([uses, denials]);
      expect(numbers[0]).toBe(issn ?? isbn ?? undefined);
    }
    expect(sum(data.titles.flatMap(({ usage }) => usage.map(([, uses]) => sparseSum(uses))))).toBe(
      sum(used.map(({ uses }) => uses)),
    );
  });

  it("are group_usage's, in each month that they show", async () => {
    const shown = data.groups.flatMap(({ attribute, value, byDatabase }) =>
      Object.entries(byDatabase).flatMap(([place, cells]) =>
        Object.entries(cells)
          .filter(([period]) => data.months.includes(period))
          .map(([month, [uses, visitors]]) => ({
            month,
            attribute,
            value,
            database_name: data.databases[place].name,
            uses,
            visitors,
          })),
      ),
    );
    const all = await rows('SELECT month, attribute, value, database_name, uses, visitors FROM group_usage');
    expect(all).toEqual(expect.arrayContaining(shown));
    expect(shown.length).toBeGreaterThan(all.length / 2);
  });

  it("are cost_per_use's, whose bulk they mark", async () => {
    const costs = await rows('FROM cost_per_use WHERE logged_days > 0');
    expect(data.subscriptions).toHaveLength(costs.length);
    const subscription = (name) => data.subscriptions.find((each) => each.database_name === name);
    for (const cost of costs) expect(subscription(cost.database_name)).toMatchObject(cost);
    const members = subscription('Springer Nature').members.map((place) => data.databases[place].name);
    expect(members).toEqual(['SpringerLink', 'Nature']);
    const { uses, uses_without_bulk } = subscription('Springer Nature');
    const { bulkUses, bulkDays } = named(data.databases, 'SpringerLink');
    expect(sparseSum(bulkUses)).toBe(uses - uses_without_bulk);
    const days = await rows('SELECT DISTINCT day FROM bulk_downloads ORDER BY 1');
    expect(bulkDays.map((place) => ({ day: data.quality.days[place] }))).toEqual(days);
  });

  it("are usage_comparison's", async () => {
    const compared = data.databases.flatMap(({ name, compared }) =>
      compared.map((month) => ({ database_name: name, ...month })),
    );
    expect(new Set(compared)).toEqual(new Set(await rows('FROM usage_comparison WHERE vendor_uses IS NOT NULL')));
  });

  it("are unbundling's and title_value's", async () => {
    const totals = await rows('FROM unbundling WHERE priced_titles > 0 ORDER BY year DESC, cost DESC');
    expect(totals).toMatchObject(data.unbundling.map(({ titles: _, ...row }) => row));
    const valued = data.unbundling.flatMap(({ subscription, titles }) =>
      titles.map(([place, ...figures]) => [subscription, data.titles[place].name, ...figures]),
    );
    const expected = await rows(`SELECT subscription, title, uses, projected_uses, price, advice, held_in
      FROM title_value WHERE price IS NOT NULL OR held_in IS NOT NULL`);
    const priced = expected.filter((row) => totals.some(({ subscription }) => subscription === row.subscription));
    expect(new Set(valued)).toEqual(new Set(priced.map(Object.values)));
  });

  it("are collection_usage's and session_crossings'", async () => {
    const { collections, crossings, topItems } = data.collections;
    for (const { month, collection, sessions, visitors } of await rows('FROM collection_usage'))
      expect(named(collections, collection).visits[month]).toEqual({
        sessions,
        visitors: visitors < 5 ? null : visitors,
      });
    for (const { month, dimension, sessions, crossed } of await rows('FROM session_crossings')) {
      const found = crossings.find((each) => each.dimension === dimension);
      expect([found.sessions[placeOf(month)], found.crossed[placeOf(month)]]).toEqual([sessions, crossed]);
    }
    const [top] = await rows(
      "SELECT count(*) AS uses FROM requests WHERE is_use AND feed = 'portal' GROUP BY item_id ORDER BY 1 DESC LIMIT 1",
    );
    expect(sparseSum(topItems[0].uses)).toBe(top.uses);
  });

  it('give the commonest terms of the queries', async () => {
    const terms = await rows(`SELECT term, count(*) AS queries, count(DISTINCT visitor) AS visitors
      FROM (SELECT visitor, unnest(terms) AS term FROM requests WHERE is_query AND database_name = 'JSTOR' AND month(day) = 10)
      GROUP BY 1 HAVING visitors >= 5 ORDER BY 2 DESC, 1 LIMIT 20`);
    expect(named(data.databases, 'JSTOR').terms['2025-10']).toEqual(terms.map(Object.values));
  });
});

describe('the file', () => {
  it('holds no pseudonym, session id, user, URL or path', async () => {
    const text = JSON.stringify(data);
    const ids = await rows(
      'SELECT visitor AS id FROM requests UNION SELECT session_id FROM requests UNION SELECT visitor FROM patrons',
    );
    expect(ids.filter(({ id }) => text.includes(id))).toEqual([]);
    expect(text).not.toMatch(/:\/\/|\bu\d{4}\b|sample-logs|carrel-test|\.(?:log|gz|csv|tsv|txt)\b/);
  });

  it('holds no count of fewer than five visitors', () => {
    const resources = [...data.databases, data.collections];
    const visitors = [
      ...[data, ...resources, ...data.collections.collections].flatMap(({ visits }) =>
        Object.values(visits).flatMap((each) => each.visitors ?? []),
      ),
      ...resources.flatMap(({ terms }) => Object.values(terms).flatMap((list) => list.map((term) => term[2]))),
      ...data.groups.flatMap(({ total, byDatabase }) =>
        [total, ...Object.values(byDatabase)].flatMap(Object.values).map((cell) => cell[1]),
      ),
    ];
    expect(Math.min(...visitors)).toBe(5);
  });

  it.each(['faculty', 'status'])('gives away no small count of a %s by subtraction', async (attribute) => {
    const [periods, parents] = [
      ['2025-10', '2025-11', 'FY2026', 'all'],
      [2, 2, 3, undefined],
    ];
    const visits = await rows(`SELECT r.visitor, coalesce(p.value, '(unmatched)') AS value, database_name,
        month(day) - 10 AS month, count(*) FILTER (is_use) AS uses
      FROM requests AS r LEFT JOIN patrons AS p ON p.visitor = r.visitor AND p.attribute = '${attribute}'
      WHERE served AND visitor_kind = 'user' AND database_name IS NOT NULL GROUP BY ALL`);
    const placed = visits.map(({ visitor, value, database_name, month, uses }) => {
      return [visitor, value, data.databases.findIndex(({ name }) => name === database_name), month, uses];
    });
    const cells = cellsOf(placed, parents);
    const inFile = ({ group, database, period }) => {
      const found = data.groups.find((each) => each.attribute === attribute && each.value === group);
      return (database === -1 ? found?.total : found?.byDatabase[database])?.[periods[period]];
    };
    const shown = cells.filter(inFile);
    expect(shown.map(inFile)).toEqual(shown.map(({ uses, visitors }) => [uses, visitors]));

    // To hide only the small cells would not do.
    const isSmall = ({ visitors }) => visitors < 5;
    expect(
      solvable(
        cells,
        cells.filter((cell) => !isSmall(cell)),
        parents,
      ).length,
    ).toBeGreaterThan(0);
    expect(solvable(cells, shown, parents).filter(isSmall)).toEqual([]);
    for (const { parts } of linesOf(cells, parents).filter((line) => line.parts.some(inFile))) {
      const left = new Set(parts.filter((cell) => !inFile(cell)).flatMap((cell) => cell.readers));
      expect(left.size === 0 || left.size >= 5).toBe(true);
    }
  });
});
