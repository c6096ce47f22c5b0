import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../lib/config/schema.js';
import { FileChooser } from '../../lib/filter/files.js';
import { ingested, oneFeed, totals } from '../support/lake.js';
import { gzip, pages, zip } from '../support/logs.js';

const chooser = (feed, name = 'main') =>
  new FileChooser(parseConfig({ feeds: { [name]: feed } }, 'carrel.yaml').feeds[0]);

describe('the built-in rules', () => {
  it.each([
    ...['audit/20240312.txt', 'main/audit/20240312.txt', 'all.zip/Audit/20240312.txt', 'audit20240312.txt.gz'].map(
      (name) => [name, /audit file/],
    ),
    ...[
      'messages.txt',
      'main/MESSAGES.TXT',
      'messages.txt.1.gz',
      'messages202403.txt',
      'messages-2024-03.log',
      'ezproxy.msg',
    ].map((name) => [name, /own messages/]),
    ...['spu.log', 'spu202403.log.gz', 'log/spu/202403.log', 'ezp-spu-2024.log', 'ezpspu202403.log', 'spu.json'].map(
      (name) => [name, /SPU/],
    ),
    ...[
      ...['202403spu.log', 'spu_logs/202403.log', 'SPULogs/202403.log', 'ezproxy.spu', 'ezproxy.spu.1.xz', 'spu.csv'],
      ...['spulog202403.txt', 'spu_log.txt', 'ezproxy-spu/202403.log', 'starting-points.log', 'spu.bz2'],
    ].map((name) => [name, /SPU/]),
  ])('skip %s', (name, reason) => {
    expect(chooser({}).ignored(name)).toMatch(reason);
    expect(chooser({ ignore: [] }).ignored(name)).toBeUndefined();
  });

  it.each([
    ...['ezproxy.log', 'ezp202403.log', 'ezp20240312.log.gz', '20240312.txt', 'access_log.1', 'u_ex240312.log'],
    ...['spu.edu-access.log', 'spu-ezproxy.log', 'ezproxy.spu.edu.log', 'campus2024.log', 'spurs.log', 'vspu2024.log'],
    ...['spu/access.log', 'spu_access.log', 'spu.edu/ezp202403.log', 'spu-library/ezp202403.log', 'spu-login.log'],
    ...['auditorium.log', 'audit-copy/ezp202403.log', 'messages-site-access.log', 'messages-20240312'],
  ])('leave %s', (name) => {
    expect(chooser({}).ignored(name)).toBeUndefined();
  });

  it("leave a feed's own folder, whatever its name", () => {
    expect(chooser({}, 'spu').ignored('spu/ezp202403.log')).toBeUndefined();
    expect(chooser({}, 'spu').ignored('spu/spu202403.log')).toMatch(/SPU/);
  });
});

it('files and entries that are not chosen are skipped with the reason, and add no row', async () => {
  const audit = 'Date/Time\tEvent\tIP\tUsername\tSession\tOther\n';
  const { files, totals: counts } = await ingested(
    {
      'main/ezp1.log': pages(1),
      'main/ezp2.log.gz': gzip(pages(1, 10)),
      'main/20240312.log': audit,
      'main/old/ezp0.log': pages(1, 20),
      'main/notes.txt': 'no log',
      'main/broken.gz': gzip(pages(9)).subarray(0, 30),
      'main/march.zip': await zip({ 'ezp3.log': pages(1, 30), 'spu202403.log': pages(1, 40), 'readme.md': 'Logs' }),
    },
    oneFeed({ include: ['*.log'], ignore: ['old/**'] }),
  );
  const left = 'skipped: It matches nothing in feeds.main.include.';
  expect(
    Object.fromEntries(files.map(({ name, state, error }) => [name, error ? `${state}: ${error}` : state])),
  ).toEqual({
    'main/ezp1.log': 'done',
    'main/ezp2.log.gz': 'done',
    'main/20240312.log': 'skipped: It is an EZproxy audit file.',
    'main/old/ezp0.log': 'skipped: It matches old/** in feeds.main.ignore.',
    'main/notes.txt': left,
    'main/broken.gz': left,
    'main/march.zip/ezp3.log': 'done',
    'main/march.zip/spu202403.log': expect.stringMatching(/^skipped: .*SPU/),
    'main/march.zip/readme.md': left,
  });
  expect(counts).toEqual(totals({ kept: 3 }));
});
