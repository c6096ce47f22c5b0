import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { LakeKey } from '../../lib/lake/key.js';
import { build } from '../../lib/pipeline/build/build.js';
import { carrel, carrelJson, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { oneFeed, TestLake } from '../support/lake.js';
import { AUDIT_HEADER, after as at, auditLine, CRAWLER, line } from '../support/logs.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const pdf = (item) =>
  item % 2 ? `https://www.jstor.org/stable/pdf/${item}.pdf` : `https://www.nature.com/articles/nature${item}.pdf`;
const downloads = (user, count, apart, start = 0) =>
  times(count, (index) => line({ user, url: pdf(1000 + index), at: at(start + index * apart), bytes: 900_000 }));

describe('account_alerts', () => {
  it('has a row for each account just past a limit, and none for one that is just at it', async () => {
    const lines = [
      ...[150, 151].flatMap((count) => downloads(`many${count}`, count, 60)),
      ...[50, 51].flatMap((count) => downloads(`fast${count}`, count, 11)),
      ...downloads('steady', 100, 12),
      ...downloads('-', 200, 1),
      ...times(200, (index) => line({ user: 'rereader', url: pdf(1), at: at(index * 40) })),
      ...times(160, (index) => line({ user: 'night', url: pdf(2 * index + 1), at: at(14 * 3600 + index * 45) })),
      ...[20, 21].flatMap((count) =>
        times(count, (index) => line({ user: `script${count}`, agent: CRAWLER, at: at(index) })),
      ),
    ];
    const events = [
      ...[5, 6].flatMap((count) =>
        times(count, (index) => ({ user: `roaming${count}`, address: `10.0.${index}.1`, at: at(index) })),
      ),
      ...times(9, (index) => ({ user: 'walker', address: `172.16.${index}.1`, at: at(index) })),
      ...times(9, (index) => ({ user: 'home', address: `10.9.9.${index}`, at: at(index) })),
      ...[7, 8].flatMap((count) =>
        times(count + 1, (index) => ({
          user: `guessed${count}`,
          at: at(index),
          event: index < count ? 'Login.Failure' : 'Login.Success',
        })),
      ),
      ...times(30, (index) => ({ user: 'locked', at: at(index), event: 'Login.Failure' })),
    ];
    const lake = new TestLake(oneFeed({ audit: true, campus: ['172.16.0.0/16'] }));
    await lake.ingest({ 'a.log': lines, 'b.txt': [AUDIT_HEADER, ...events.map(auditLine)] });
    const rows = await lake.query('FROM account_alerts');
    const row = (user, reasons, more = {}) =>
      expect.objectContaining({ visitor: new LakeKey(lake.key).pseudonym('user', user), reasons, ...more });
    const expected = [
      row('many151', '151 downloads', { downloads: 151, databases: 2, pace: 10, networks: null, failed_logins: null }),
      row('fast51', 'a pace of 51 downloads in 10 minutes'),
      ...['2024-03-12', '2024-03-13'].map((day) =>
        row('night', '160 downloads in a session that crosses midnight', { day, downloads: 80 }),
      ),
      row('script21', "21 lines with a bot's agent", { bot_lines: 21, downloads: 0 }),
      row('roaming6', 'logins from 6 networks', { networks: 6, failed_logins: 0 }),
      row('guessed8', '8 failed logins before a success', { failed_logins: 8 }),
    ];
    expect(rows).toEqual(expect.arrayContaining(expected));
    expect(rows).toHaveLength(expected.length);
  });

  it('follows its settings without a rebuild', async () => {
    const folder = folderWith({ 'a.log': downloads('u1', 60, 5), 'carrel.yaml': stringify(oneFeed()) });
    await carrel(folder, ['ingest', 'a.log']);
    writeFiles(folder, {
      'carrel.yaml': stringify(oneFeed({}, { accounts: { pace: false, downloads: 59, networks: 2 } })),
    });
    expect(await query(folder, 'SELECT reasons FROM account_alerts')).toEqual([{ reasons: '60 downloads' }]);
  });
});

describe('the alarm', () => {
  /** The accounts that the build of 12 March reports, when it runs `days` later. */
  async function alarms(lake, days) {
    const raised = [];
    // A changed rule makes the day be built again.
    lake.settings.stopWords = [`word${days}`];
    await lake.withServices((services) =>
      build('2024-03-12', {
        ...services,
        now: () => new Date(at(days * 86_400)),
        raiseAccountAlarm: (count) => raised.push(count),
      }),
    );
    return raised;
  }

  it.each([
    [7, [1]],
    [8, []],
  ])('for a day that is %i days old goes off %j, and never twice for one row', async (days, raised) => {
    const lake = await new TestLake().ingest({ 'a.log': downloads('u1', 60, 5) });
    expect(await alarms(lake, 1)).toEqual([]);
    lake.settings.alerts = { accounts: true };
    expect(await alarms(lake, days)).toEqual(raised);
    expect(await alarms(lake, 2)).toEqual([]);
  });
});

describe('the stolen account of the samples', () => {
  const sample = resolve('sample-logs/stolen-account');
  const investigate = (folder, ...more) =>
    carrelJson(folder, ['investigate', '--from', '2025-11-05', '--to', '2025-11-05', '--format', 'json', ...more]);

  it('leads from one line that names nobody to the name', async () => {
    const folder = folderWith();
    const ingest = () => carrel(folder, ['ingest', `${sample}/logs`, '--config', `${sample}/carrel.yaml`]);
    expect((await ingest()).stderr).toBe(
      'An account may be stolen: account_alerts has 1 new row. To see why, run carrel investigate --from 2025-11-05 --to 2025-11-05\n',
    );
    expect((await ingest()).stderr).toBe('');
    const [first, second] = await investigate(folder, '--users', `${sample}/logs/audit/20251105.txt`);
    expect(first).toMatchObject({ user: 'u1123', downloads: 300 });
    expect(first.reasons).toMatch(
      /^300 downloads; a pace of \d+ .*; logins from 40 networks; 14 failed logins before a success$/,
    );
    expect(second.reasons).toBeNull();
    expect((await investigate(folder, '--database', 'JSTOR'))[0].reasons).toBe(first.reasons);
  });

  it('is named session by session where the lake keeps names apart', async () => {
    const folder = folderWith({ 'carrel.yaml': 'timezone: America/New_York\n' });
    await carrel(folder, ['ingest', `${sample}/logs`]);
    const rows = await investigate(folder, '--users', `${sample}/logs/audit`);
    const own = rows.filter(({ user }) => user === 'u1123');
    expect(own.map(({ visitor_kind }) => visitor_kind)).toEqual(Array(40).fill('session'));
    expect(rows.filter(({ user }) => user === null)).toEqual([]);
  });
});
