import { syslogPrefix } from '../syslog.js';

/** A line, cut around what every usual layout has: a time, and a quoted request with its status and size. */
export interface Row {
  readonly line: string;
  /** The fields before the request, without the time. */
  readonly head: readonly string[];
  /** How many of them stand before the time. */
  readonly timeAt: number;
  /** The directive that reads the time. */
  readonly time: string;
  readonly request: string;
  /** The fields after the size. */
  readonly tail: readonly string[];
  readonly separator: ' ' | '\t';
  /** Whether a program that passed the line on has put all of it in quotes. */
  readonly isQuoted: boolean;
}

const ISO_TIME = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?/.source;
const TIME = new RegExp(`\\[\\d\\d?/\\w{3}/\\d{4}:[^\\]]{8,20}\\]|\\[${ISO_TIME}\\]|${ISO_TIME}`);
const AFTER_TIME = /^([ \t][^"]{0,500})"(.*?)"[ \t]+(?:\d{3}|-)[ \t]+(?:\d+|-)(?=[ \t]|$)(.*)$/;
const LONGEST_HEAD = 4096;
export const LONGEST_LINE = 16_384;

function directiveOf(time: string): string {
  if (time.includes('/')) return time.includes(' ') ? '%t' : '%{[%d/%b/%Y:%H:%M:%S]}t';
  return time.startsWith('[') ? '[%{iso8601}t]' : '%{iso8601}t';
}

function fieldsOf(text: string, separator: string): string[] {
  if (separator === '\t') return text.trim() === '' ? [] : text.replace(/^\t|\t$/g, '').split('\t');
  // A list of addresses has a space after each comma, and is one field.
  return text.replace(/([\d:]), +(?=[\da-f:]+[.:])/gi, '$1,').match(/"(?:[^"\\]|\\.)*"|\S+/g) ?? [];
}

function cut(line: string): Row | undefined {
  const isQuoted = /^"[^"]*\] +"/.test(line) && line.endsWith('"');
  const text = isQuoted ? line.slice(1, -1) : line;
  const time = TIME.exec(text.slice(0, LONGEST_HEAD));
  const rest = time && AFTER_TIME.exec(text.slice(time.index + time[0].length));
  if (!time || !rest) return undefined;
  const [, between = '', request = '', tail = ''] = rest;
  const separator = between.startsWith('\t') ? '\t' : ' ';
  const before = fieldsOf(text.slice(0, time.index), separator);
  const head = [...before, ...fieldsOf(between, separator)];
  return {
    line,
    head,
    timeAt: before.length,
    time: directiveOf(time[0]),
    request,
    tail: fieldsOf(tail, separator),
    separator,
    isQuoted,
  };
}

/** `undefined` for a line without those parts. */
export function rowOf(line: string): Row | undefined {
  const bare = line.replace(syslogPrefix, '');
  return (bare === line ? undefined : cut(bare)) ?? cut(line);
}

/** The largest group of the items that have the same key. Of two as large, the one that comes first. */
export function largestGroup<Item>(items: readonly Item[], keyOf: (item: Item) => string | number): Item[] {
  const groups = new Map<string | number, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return [...groups.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}
