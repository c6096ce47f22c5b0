import { describe, expect, it } from 'vitest';
import { openLake } from '../../../lib/api/index.js';
import { copyOf } from '../../lake/fixtures.js';
import { carrel, query } from '../../support/cli.js';
import { row, tsv, UIR } from '../../support/counter.js';
import { dataOf } from '../../support/dashboard.js';
import { folderWith, writeFiles } from '../../support/folders.js';
import { library, libraryLake, succeed } from '../../support/library.js';
import { FULL, line } from '../../support/logs.js';
import { dashboardOf, named, sparseSum, sum } from './figures.js';

const PROXY = `timezone: UTC\nprivacy: { minGroup: 2 }\nfeeds: { proxy: { format: '${FULL}' } }\n`;
const download = (user, at, item = 1) => line({ user, at, url: `https://www.jstor.org/stable/pdf/${item}.pdf` });

async function lakeOf(files, ...loads) {
  const folder = folderWith({ 'carrel.yaml': PROXY, ...files });
  await succeed(folder, 'ingest', 'logs');
  for (const load of loads) await succeed(folder, 'load', ...load);
  return folder;
}

it('counts by fiscal year, and withholds what too few visitors did', async () => {
  const { data } = await dashboardOf(await libraryLake());
  expect(data.months).toEqual(['2024-06', '2024-07']);
  expect(named(data.databases, 'JSTOR')).toMatchObject({ uses: [9, 2], denials: [1, 0], bulkUses: [0, 3] });
  expect(data.visits).toMatchObject({
    FY2024: { visitors: 6 },
    FY2025: { visitors: 2 },
    all: { visitors: 6, sessions: 8 },
  });
  expect(named(data.databases, 'JSTOR').terms.all).toEqual([['salt', 2, 2]]);
  expect(named(data.databases, 'Nature').visits.all).toEqual({ visitors: null, sessions: 1 });
  expect(named(data.databases, 'Scopus')).toMatchObject({ uses: [0, 0], visits: {}, isIndex: true });
  // The portal has no logs of July, and Arts has one reader.
  expect(data.collections.uses[1]).toBeNull();
  expect(JSON.stringify(data)).not.toContain('Arts');
});

it('counts a session in both of its months and once in its year, and knows nothing of a month without logs', async () => {
  const times = ['01-31T23:59', '02-01T00:01', '04-02T09:00'];
  const folder = await lakeOf({ 'logs/a.log': times.map((time, at) => download('u1001', `2024-${time}:00Z`, at)) });
  const { databases, loggedDays } = (await dashboardOf(folder)).data;
  const [{ uses, visits }] = databases;
  expect(loggedDays).toEqual({ proxy: ['2024-04-02'], own: [] });
  expect(uses).toEqual([1, 1, null, 1]);
  const sessions = Object.fromEntries(Object.entries(visits).map(([period, each]) => [period, each.sessions]));
  expect(sessions).toEqual({ '2024-01': 1, '2024-02': 1, '2024-04': 1, FY2024: 2, all: 2 });
});

it("follows the patrons' snapshots, and counts a patron's two names once", async () => {
  const users = ['u1001@example.edu', 'u1001', 'u1002@example.edu'];
  const files = {
    'logs/a.log': ['03-04', '03-20'].flatMap((day) => users.map((user) => download(user, `2024-${day}T09:00:00Z`))),
    'old.csv': ['user,status,faculty', "u1001,Undergraduate,L'art", "u1002,Undergraduate,L'art"],
    'new.csv': ['user,status,faculty', "u1001,Graduate,L'art", "u1002,Graduate,L'art"],
  };
  const snapshot = (file, day) => ['patrons', file, '--as-of', day, '--user-domain', 'example.edu'];
  const folder = await lakeOf(files, snapshot('old.csv', '2024-01-01'), snapshot('new.csv', '2024-03-10'));
  const { groups } = (await dashboardOf(folder)).data;
  const expected = await query(folder, 'SELECT value, uses, visitors FROM group_usage ORDER BY attribute, value');
  expect(expected.map(Object.values)).toEqual([
    ["L'art", 6, 2],
    ['Graduate', 3, 2],
    ['Undergraduate', 3, 2],
  ]);
  expect(groups.map(({ value, byDatabase }) => [value, ...byDatabase[0]['2024-03']])).toEqual(
    expected.map(Object.values),
  );
});

describe('a lake with little in it', () => {
  it('has an empty dashboard if it is empty, and says so', async () => {
    const folder = folderWith({ 'patrons.csv': library['patrons.csv'] });
    await succeed(folder, 'load', 'patrons', 'patrons.csv');
    const { data, stderr } = await dashboardOf(folder);
    expect(data).toMatchObject({ months: [], databases: [], titles: [], groups: [], visits: {}, collections: null });
    expect(stderr).toContain('so the dashboard is empty');
  });

  it("has only the vendors' counts if it has no logs", async () => {
    const folder = folderWith({ 'jstor.tsv': tsv([row([4, 5, 6], { metric: UIR })], { Metric_Types: UIR }) });
    await succeed(folder, 'load', 'counter', 'jstor.tsv');
    const lake = await openLake({ lake: `${folder}/lake` });
    const { databases, sources } = dataOf(await lake.dashboard());
    await lake.close();
    expect(databases).toMatchObject([{ name: 'JSTOR', uses: [null, null, null], dailyUses: [] }]);
    expect(databases[0].compared.map((month) => month.vendor_uses)).toEqual([4, 5, 6]);
    expect(sources).toEqual([
      { kind: 'vendor report', name: 'JSTOR', lastDay: '2022-03-31', remark: '3 months from 2022-01.' },
    ]);
  });

  it("does not call a subscription unused on a collection's logs alone", async () => {
    const { 'logs/proxy/a.log': _, ...files } = library;
    const { data } = await dashboardOf(await lakeOf(files, ['subscriptions', 'subscriptions.csv']));
    expect(data.collections).toMatchObject({
      uses: [9],
      visits: { all: { visitors: 4, sessions: 4 } },
      collections: [],
    });
    expect(named(data.databases, 'JSTOR').uses).toEqual([null]);
    expect(data.visits).toEqual({});
  });
});

it.each(['format-1', 'format-1-full'])('knows the uses of %s, and nothing that needs a rebuild', async (name) => {
  const folder = copyOf(name);
  const { data } = await dashboardOf(folder);
  const compared = await query(folder, 'FROM usage_comparison WHERE uses > 0');
  expect(compared).not.toEqual([]);
  for (const { month, database_name, uses } of compared) {
    const [database, place] = [named(data.databases, database_name), data.months.indexOf(month)];
    expect([database.uses[place], database.queries[place], database.denials[place]]).toEqual([uses, null, null]);
    expect(database.terms).toEqual({});
  }
  const [{ bulk }] = await query(folder, 'SELECT count(*) AS bulk FROM bulk_downloads');
  expect(sum(data.databases.map(({ bulkUses }) => sparseSum(bulkUses))) > 0).toBe(bulk > 0);
  expect(data.quality.daysToRebuild).toBeGreaterThan(0);
});

describe('subjects', () => {
  it('are matched loosely, hold without an ingest, and warn of an unknown name', async () => {
    const folder = await lakeOf({ 'logs/a.log': [download('u1001')] });
    writeFiles(folder, {
      'carrel.yaml': `${PROXY}subjects:\n  Law: [hein online, jstor, JSTOR, Jstorr]\n  Art: Jstor\n  Music:\n`,
    });
    const { data, stderr } = await dashboardOf(folder);
    expect(
      data.subjects.map(({ name, databases }) => [name, databases.map((place) => data.databases[place].name)]),
    ).toEqual([
      ['Law', ['HeinOnline', 'JSTOR']],
      ['Art', ['JSTOR']],
    ]);
    expect(stderr).toContain('subjects.Law: no database is named "Jstorr". Did you mean "JSTOR"');
  });

  it('must be a map', async () => {
    const folder = folderWith({ 'carrel.yaml': 'subjects: [Law, Art]' });
    const { code, stderr } = await carrel(folder, ['dashboard', '--out', 'a.html', '--config', 'carrel.yaml']);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/subjects.*Law: \[HeinOnline/)]);
  });
});
