import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { ZipFile } from 'yazl';

export const COMMON = '%h %l %u %t "%r" %s %b';
/** The format that `line` writes. */
export const FULL = '%h %{ezproxy-session}i %u %t "%r" %s %b "%{Referer}i" "%{User-Agent}i"';

export const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0';
export const CRAWLER = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';

const START = Date.parse('2024-03-12T09:00:00Z');

/** So many seconds after 09:00 UTC on 12 March 2024. */
export const after = (seconds) => START + seconds * 1000;

/** An instant as a query returns it. */
export const iso = (time) => new Date(time).toISOString().replace('.000Z', 'Z');

/** An instant as a server logs it whose clock is `offset` minutes ahead of UTC. */
export function stamp(time, offset = 0) {
  const [, day, month, year, clock] = new Date(new Date(time).getTime() + offset * 60_000).toUTCString().split(' ');
  const digits = String(Math.floor(Math.abs(offset) / 60) * 100 + (Math.abs(offset) % 60)).padStart(4, '0');
  return `[${day}/${month}/${year}:${clock} ${offset < 0 ? '-' : '+'}${digits}]`;
}

/** A line of the `FULL` format: by default, a signed-in reader's success. */
export function line({
  address = '192.0.2.10',
  session = '-',
  user = 'u1042',
  at = START,
  offset = 0,
  method = 'GET',
  url = 'https://db.example.com/a',
  request = `${method} ${url} HTTP/1.1`,
  status = 200,
  bytes = 512,
  referrer = '-',
  agent = BROWSER,
} = {}) {
  return `${address} ${session} ${user} ${stamp(at, offset)} "${request}" ${status} ${bytes} "${referrer}" "${agent}"`;
}

/** `count` lines a second apart, each for a page of its own, so that all are kept. */
export function pages(count, first = 0) {
  return Array.from({ length: count }, (_, index) =>
    line({ at: after(first + index), url: `https://db.example.com/page/${first + index}` }),
  );
}

export const text = (lines) => `${lines.join('\n')}\n`;

export const gzip = (lines) => gzipSync(text(lines));

export function zip(entries, options = {}) {
  const archive = new ZipFile();
  for (const [name, content] of Object.entries(entries)) {
    archive.addBuffer(Buffer.from(Array.isArray(content) ? text(content) : content), name, options);
  }
  archive.end();
  return buffer(archive.outputStream);
}

export const AUDIT_HEADER = 'Date/Time\tEvent\tIP\tUsername\tSession\tOther';

/** A line of an audit file whose clock is in UTC: by default, a successful login. */
export function auditLine({
  at = START,
  event = 'Login.Success',
  address = '192.0.2.10',
  user = 'u1042',
  session = '',
  other = '',
} = {}) {
  return [new Date(at).toISOString().slice(0, 19).replace('T', ' '), event, address, user, session, other].join('\t');
}
