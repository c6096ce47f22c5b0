import { statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { parquetFiles, sqlText } from '../../../lib/duckdb/duck.js';
import { readDay, writeDay } from '../../../lib/lake/days.js';
import { fragmentColumns, fragmentsPrefix } from '../../../lib/lake/fragments.js';
import { build } from '../../../lib/pipeline/build/build.js';
import { erasedCopy } from '../../../lib/pipeline/erase-rows.js';
import { SCRUB_VERSION, scrubVersionOf } from '../../../lib/pipeline/scrub-version.js';
import { TestLake } from '../../support/lake.js';
import { after, FULL, line } from '../../support/logs.js';

const [DAY, NEXT_DAY] = ['2024-03-12', '2024-03-13'];
const SITE = 'https://db.example.com';
const host = 'db.example.com';

/** Each row as version 1 of the rules stored it, and the columns that must change. The last two are a collection's. */
const cases = [
  [{ url: `${SITE}/a?q=salt`, referrer_host: 'intranet' }, {}],
  [{ url: `${SITE}&user=REDACTED` }, {}],
  [{ url: `${SITE}/a?user[password]=hunter2` }, { url: `${SITE}/a?user[password]=REDACTED` }],
  [{ url: `${SITE}/a?d={"token":"REDACTED\\/SECRET"}` }, { url: `${SITE}/a?d={"token":"REDACTED"}` }],
  [{ url: `${SITE}/a?next=ftp://bob:pa!REDACTED/x` }, { url: `${SITE}/a?next=ftp://REDACTED/x` }],
  [
    { url: 'https://bobpa&REDACTED/x', host: 'bob' },
    { url: 'https://REDACTED/x', host: null },
  ],
  [
    { url: `https://eve.xpa&ss!@${host}/y`, host: 'eve.x' },
    { url: `${SITE}/y`, host },
  ],
  [{ url: `${SITE}/b`, referrer_host: 'bob' }, { referrer_host: null }],
  [{ url: `${SITE}/c`, referrer_host: 'u1042' }, { referrer_host: null }],
  [
    { url: `${SITE}/find?q=salt+<pwd>x</pwd>`, search_text: 'salt x' },
    { url: `${SITE}/find?q=salt+<pwd>REDACTED</pwd>`, search_text: 'salt REDACTED' },
  ],
  [
    { url: `${SITE}/item/a.pwd=x`, item_id: 'a.pwd=x' },
    { url: `${SITE}/item/a.pwd=REDACTED`, item_id: 'a.pwd=REDACTED' },
  ],
];

const collection = { format: FULL, profile: 'collection', item: '^/item/(.+)', search: { path: '^/find', text: 'q' } };
const lake = new TestLake({ feeds: { main: { format: FULL }, own: collection } });
const pathsOn = async (day) => (await lake.store.list(fragmentsPrefix(day))).map(({ key }) => join(lake.root, key));
const inodesOn = async (day) => (await pathsOn(day)).map((path) => statSync(path).ino);

/** Builds a day as `rebuild` does after the rules have changed. */
async function rebuild(day, services) {
  await writeDay(lake.store, { ...(await readDay(lake.store, day)), fingerprint: 'earlier' });
  await build(day, services);
}

beforeAll(async () => {
  const urls = [...cases.slice(2).map((_, at) => `/${at}`), '/find?q=a', '/item/a'];
  const lines = urls.map((url, at) => line({ url: SITE + url, at: after(at), bytes: at }));
  const atMidnight = line({ at: Date.parse(`${NEXT_DAY}T00:00:01Z`), bytes: 99 });
  await lake.ingest({ 'main/a.log': [...lines.slice(0, -2), atMidnight], 'own/b.log': lines.slice(-2) });
});

it('a fragment of earlier rules is scrubbed again by its own day, once', async () => {
  await lake.withServices(async (services) => {
    const scanned = await inodesOn(DAY);
    await rebuild(DAY, services);
    expect(await inodesOn(DAY)).toEqual(scanned);

    const replaced = ['url', 'host', 'referrer_host', 'item_id', 'search_text'].map((name) => {
      const whens = cases.flatMap(([row], at) => (name in row ? `WHEN ${at} THEN ${sqlText(row[name])}` : []));
      return `CASE bytes ${whens.join(' ')} ELSE ${name} END AS ${name}`;
    });
    await services.duck.inWorkspace(async (workspace) => {
      for (const day of [DAY, NEXT_DAY]) {
        for (const { key } of await lake.store.list(fragmentsPrefix(day))) {
          const rows = `SELECT * REPLACE (${replaced}) FROM ${parquetFiles([join(lake.root, key)])}`;
          await lake.store.upload(key, await workspace.toParquet(fragmentColumns, rows, 'fragment'));
        }
      }
    });

    const neighbours = await inodesOn(NEXT_DAY);
    await rebuild(DAY, services);
    expect(await inodesOn(NEXT_DAY)).toEqual(neighbours);
    const scrubbed = await inodesOn(DAY);
    await rebuild(DAY, services);
    expect(await inodesOn(DAY)).toEqual(scrubbed);

    await services.duck.inWorkspace(async (workspace) => {
      const stored = await workspace.connection.runAndReadAll(
        `FROM ${parquetFiles(await pathsOn(DAY))} ORDER BY bytes`,
      );
      expect(stored.getRowObjectsJS()).toMatchObject(cases.map(([was, is]) => ({ ...was, ...is })));

      // An erasure neither takes a fragment's mark away, nor gives it one.
      const erased = { [services.key.pseudonym('user', 'u1042')]: '2030-01-01T00:00:00Z' };
      const versions = [];
      for (const path of [...(await pathsOn(DAY)), ...(await pathsOn(NEXT_DAY))]) {
        const copy = await erasedCopy(workspace, path, erased);
        if (copy) versions.push(await scrubVersionOf(workspace, copy));
      }
      expect(versions).toEqual([SCRUB_VERSION, 1]);
    });
  });
  expect(await lake.query('FROM requests WHERE bytes < 99 ORDER BY bytes')).toMatchObject(
    cases.map(([was, is]) => ({ ...was, ...is })),
  );
});
