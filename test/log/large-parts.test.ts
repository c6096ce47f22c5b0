import { statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { carrel, carrelJson } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { totals } from '../support/lake.js';
import { after, line, pages, text } from '../support/logs.js';

const MIB = 2 ** 20;

/** Each long line is of one letter of its own, so bytes that a later part has overwritten would show. */
const longLine = (n) =>
  line({ at: after(n), url: `https://db.example.com/${String.fromCharCode(97 + n).repeat(MIB - 999)}` });
const linesTo = (count) => Array.from({ length: count }, (_, n) => [...pages(500, n * 500), longLine(n)]).flat();

it('a log many times the reader’s buffer is read whole, and is known again when it is packed or has grown', async () => {
  const logs = folderWith({
    'a.log': linesTo(20),
    // Stored, so that the packed bytes go round the buffer too.
    'b.log.gz': gzipSync(text(linesTo(20)), { level: 0 }),
    'c.log': linesTo(24),
  });
  expect(statSync(join(logs, 'b.log.gz')).size).toBeGreaterThan(20 * MIB);
  const folder = folderWith();
  const ingest = async (name) => {
    const { code, stderr } = await carrel(folder, ['ingest', join(logs, name), '--threads', '1']);
    expect(code, stderr).toBe(0);
    return (await carrelJson(folder, ['status', '--json'])).totals;
  };
  expect(await ingest('a.log')).toEqual(totals({ kept: 20 * 501 }));
  expect(await ingest('b.log.gz')).toEqual(totals({ kept: 20 * 501 }));
  expect(await ingest('c.log')).toEqual(totals({ kept: 24 * 501 }));
  const whole = `SELECT count(DISTINCT url) AS urls FROM requests
    WHERE CASE WHEN length(url) > 99 THEN url = 'https://db.example.com/' || repeat(substr(url, 24, 1), ${MIB - 999}) END`;
  expect(await carrelJson(folder, ['query', whole, '--format', 'json'])).toEqual([{ urls: 24 }]);
});
