import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eraseVisitors, keptOutUntil, readErasures } from '../../lib/lake/erasures.js';
import { formerPseudonymsOf } from '../../lib/lake/former-pseudonyms.js';
import { LakeKey, normaliseUser } from '../../lib/lake/key.js';
import { FolderStore } from '../../lib/store/folder-store.js';
import { carrel, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { ingested, oneFeed, TestLake } from '../support/lake.js';
import { CRAWLER, FULL, line, after as second, text } from '../support/logs.js';

const SECRET = 'a key for tests';
const key = new LakeKey(SECRET);
const pseudonym = (name) => key.pseudonym('user', name);

/** Logs here are written byte for byte, so a name is in Latin-1 unless it goes through this. */
const utf8 = (name) => Buffer.from(name).toString('latin1');
const logOf = (lines) =>
  Buffer.from(
    text(lines.map((each, at) => line({ at: second(at), url: `https://db.example.com/${at}`, ...each }))),
    'latin1',
  );
const by = (...users) => users.map((user) => ({ user }));

const MULLERS = [
  ...['müller', 'MÜLLER', 'mu\u0308ller'].map(utf8),
  ...['müller', 'MÜLLER', 'm\\xc3\\xbcller', 'M\\xC3\\x9CLLER', 'mu\\xcc\\x88ller', 'm\\xfcller', 'm%C3%BCller'],
];

describe('a name', () => {
  it.each([
    ['\\x8aimek', 'šimek'],
    ['Ra\\xfal', 'raúl'],
    ['garc\\xeda', 'garcía'],
    ['jos\\xe912', 'josé12'],
    ['CAMPUS\\\\jo', 'campus\\jo'],
    ['CAMPUS\\x5C\\xC3\\xA9mile', 'campus\\émile'],
    ['CAMPUS\\\\xfeng', 'campus\\xfeng'],
    ['jo%40example.edu', 'jo@example.edu'],
  ])('that is logged as %s is %s', (logged, name) => {
    expect(normaliseUser(logged)).toBe(name);
    expect(formerPseudonymsOf(name, key).own).toContain(pseudonym(logged.toLowerCase()));
  });

  it('is left alone where it only looks escaped', () => {
    const accounts = ['xavier', 'xander', 'xabier', 'xbai', 'xfeng', 'xcao', 'xdeng', 'xfc12', 'xe1234', 'x22817'];
    const names = [...accounts.map((account) => `campus\\${account}`), 'jsmith%dept'];
    expect(names.map((name) => normaliseUser(name.toUpperCase()))).toEqual(names);
  });

  it('has one pseudonym in every spelling, and is excluded in each', async () => {
    const log = logOf(by(...MULLERS, 'möller', '\x8aimek', 'b\\xe4r', utf8('Bär'), 'bär'));
    const { requests } = await ingested({ 'a.log': log }, oneFeed({ exclude: { users: ['BÄR'] } }));
    const names = [...MULLERS.map(() => 'müller'), 'möller', 'šimek'];
    expect(requests.map(({ visitor }) => visitor)).toEqual(names.map(pseudonym));
  });

  it('is scrubbed from its own URLs, whichever spelling each has', async () => {
    const pairs = [
      ...MULLERS.flatMap((user) => [...MULLERS, 'm%FCller'].map((spelling) => [user, spelling])),
      ['CAMPUS\\xabier', 'xabier'],
      ['\x8aimek', '%8Aimek'],
    ];
    const log = logOf(pairs.map(([user, who], at) => ({ user, url: `https://db.example.com/${at}?who=${who}` })));
    const { requests } = await ingested({ 'a.log': log });
    expect(requests.map(({ url }) => url.split('=')[1])).toEqual(pairs.map(() => 'REDACTED'));
  });
});

describe('a tombstone of the first release', () => {
  async function visitorsAfter(spelling, lines) {
    const lake = await new TestLake().ingest({ 'first.log': logOf([{ at: second(-99) }]) });
    await eraseVisitors(lake.store, [pseudonym(spelling)], new Date(second(60)));
    const { requests, tallies } = await (await lake.ingest({ 'a.log': logOf(lines) })).read();
    return [...requests.slice(1), ...tallies].flatMap(({ visitor }) => visitor ?? []);
  }

  it("on an escaped spelling keeps out all the reader's earlier lines", async () => {
    const bot = { user: 'müller', agent: CRAWLER };
    const lines = [...by(...MULLERS, 'möller'), bot, { user: 'm\\xc3\\xbcller', at: second(61) }];
    expect(await visitorsAfter('m\\xc3\\xbcller', lines)).toEqual(['möller', 'müller'].map(pseudonym));
  });

  it('on a Latin-1 spelling keeps out the lines that it covered, and no others', async () => {
    expect(await visitorsAfter('m\ufffdller', by('müller', 'möller', utf8('möller')))).toEqual([pseudonym('möller')]);
  });
});

describe('a pseudonym that two names shared', () => {
  const options = { env: { CARREL_KEY: SECRET } };
  const config = JSON.stringify({ feeds: { main: { format: FULL } } });
  const visitorsIn = async (folder) =>
    (await query(folder, 'SELECT visitor FROM requests ORDER BY ts', '--lake', 'lake')).map(({ visitor }) => visitor);

  it("is exported and erased with a warning, and the other reader's new lines are kept", async () => {
    // A name that holds the replacement character still gets the pseudonym that Latin-1 bytes once got.
    const folder = folderWith({ 'carrel.yaml': config, 'old.log': logOf(by(utf8('m\ufffdller'), 'müller')) });
    const run = (...args) => carrel(folder, [...args, '--lake', 'lake'], options);
    await run('ingest', 'old.log');
    const exported = await run('export', 'user', 'müller', '--out', 'held.json');
    expect(exported.stderr).toContain("may be another reader's");
    const held = JSON.parse(readFileSync(join(folder, 'held.json'), 'utf8'));
    expect(held.pseudonyms).toEqual(['müller', 'm\ufffdller'].map(pseudonym));
    expect((await run('forget', '--user', 'müller')).stderr).toContain("may be another reader's");
    expect((await run('forget', '--user', 'müller')).stderr).not.toContain("may be another reader's");
    writeFiles(folder, { 'new.log': logOf(by('möller', 'müller', 'm\\xfcller')) });
    await run('ingest', 'new.log');
    expect(await visitorsIn(folder)).toEqual([pseudonym('möller')]);
  });

  it('keeps the time of its old tombstone through a new erasure', async () => {
    const store = new FolderStore(folderWith());
    await eraseVisitors(store, ['aa'], new Date(second(0)));
    await eraseVisitors(store, ['bb'], new Date(second(60)), ['aa']);
    const erasures = await readErasures(store);
    expect([keptOutUntil('aa', erasures), erasures.visitors.aa].map(Date.parse)).toEqual([second(0), second(60)]);
  });
});
