import { isIP } from 'node:net';
import { syslogPrefix } from './syslog.js';

/**
 * How much of a file's start is read to detect its format. It is fixed, so that the chunk size cannot change the
 * result.
 */
export const SAMPLE_BYTES = 256 * 1024;

const SESSION = '%{ezproxy-session}i';
const REFERRER = '"%{Referer}i"';
const AGENT = '"%{User-Agent}i"';

// Every usual layout has a date, a request, a status and a size in its middle. The groups capture the fields before and
// after those, in which layouts differ.
const middle = /^([^[]{1,500}?) +\[\d\d?\/\w{3}\/\d{4}:[^\]]{8,20}\] +".*?" +(?:\d{3}|-) +(?:\d+|-)(?= |$)(.*)$/;

type Column = readonly string[];

/** Whether most of a column's filled values pass `test`. */
function mostly(column: Column, test: (value: string) => boolean): boolean {
  const filled = column.filter((value) => value !== '-' && value !== '');
  return filled.filter(test).length > filled.length / 2;
}

const isAddress = (value: string): boolean => isIP(value.split(',')[0] ?? '') !== 0;
const isSessionId = (value: string): boolean => /^(?=.*[a-z])(?=.+[A-Z])[A-Za-z0-9]{15}$/.test(value);
const isUrl = (value: string): boolean => /^[a-z-]+:\/\//i.test(value);
const isAgent = (value: string): boolean => !isUrl(value) && /^[\w .-]+\/\w/.test(value);

/** The columns of the rows that have the given width. */
function columnsOf(rows: readonly (readonly string[])[], width: number): Column[] {
  const alike = rows.filter((row) => row.length === width);
  return Array.from({ length: width }, (_, index) => alike.map((row) => row[index] ?? ''));
}

function usualWidth(rows: readonly (readonly string[])[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}

function identityFields(columns: readonly Column[]): string[] {
  const session = columns.findIndex((column) => mostly(column, isSessionId));
  if (columns.length === 0) return [];
  if (columns.length === 1) return [session === 0 ? SESSION : '%u'];
  // Nobody runs identd, so a filled second field is EZproxy's session id. Further words belong to the user's name.
  if (session < 0 || columns.length > 3) return [SESSION, '%u'];
  const others = columns.filter((_, index) => index !== session);
  const user = others.findLast((column) => mostly(column, () => true)) ?? others.at(-1);
  return columns.map((column, index) => (index === session ? SESSION : column === user ? '%u' : '%l'));
}

function headFields(heads: readonly string[]): string[] {
  const rows = heads.map((head) => head.replace(/, +/g, ',').split(/ +/));
  const columns = columnsOf(rows, usualWidth(rows));
  const [first = [], second = []] = columns;
  if (mostly(second, isAddress)) {
    return [mostly(first, isAddress) ? '%{X-Forwarded-For}i' : '%v', '%h', ...identityFields(columns.slice(2))];
  }
  return ['%h', ...identityFields(columns.slice(1))];
}

function tailFields(tails: readonly string[]): string[] {
  const rows = tails.map((tail) => tail.match(/"(?:[^"\\]|\\.)*"|\S+/g) ?? []).filter((row) => row.length > 0);
  // Trailing header fields are optional, so the combined layout also reads the common one.
  if (rows.length === 0) return [REFERRER, AGENT];
  const fields: string[] = [];
  for (const column of columnsOf(rows, usualWidth(rows))) {
    const quoted = mostly(column, (value) => value.startsWith('"'));
    const values = column.map((value) => value.replace(/^"|"$/g, ''));
    const wrap = (field: string): string => (quoted ? `"${field}"` : field);
    if (mostly(values, isAgent) && !quoted) return [...fields, '%{User-Agent}i'];
    if (mostly(values, isAgent) && !fields.includes(AGENT)) fields.push(AGENT);
    else if (mostly(values, isAddress)) fields.push(wrap('%{X-Forwarded-For}i'));
    else if (mostly(values, isSessionId)) fields.push(wrap(SESSION));
    else if (mostly(values, isUrl) || (quoted && fields.length === 0)) fields.push(wrap('%{Referer}i'));
    else fields.push(quoted && fields.at(-1) === REFERRER ? AGENT : wrap('%{Other}i'));
  }
  return fields;
}

/**
 * Works out the `LogFormat` of a log that starts with `sample`. Returns `undefined` if it has none of the usual
 * layouts.
 */
export function detectFormat(sample: Buffer): string | undefined {
  const matches = sample
    .toString('utf8', 0, SAMPLE_BYTES)
    .split('\n')
    .filter((line) => line.length < 16_384)
    .map((line) => middle.exec(line.trim().replace(syslogPrefix, '')))
    .filter((match) => match !== null);
  if (matches.length === 0) return undefined;
  const tail = tailFields(matches.map((match) => match[2] ?? ''));
  const sessionInTail = tail.some((field) => field.includes(SESSION));
  const head = headFields(matches.map((match) => match[1] ?? '')).map((field) =>
    sessionInTail && field === SESSION ? '%l' : field,
  );
  return [...head, '%t "%r" %s %b', ...tail].join(' ');
}
