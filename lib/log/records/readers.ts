import { FormatError } from '../time-format.js';
import { recordOf } from './named-fields.js';
import type { LogRecord } from './record.js';

/** Reads a line's fields. Returns why it cannot, in words that quote nothing of the line. */
export type RecordReader = (line: string) => LogRecord | string;

export const JSON_FORMAT = 'json';
export const SQUID_FORMAT = 'squid';

/** Whether a line, or a format, is the `#Fields` line with which a W3C extended log names its columns. */
export const isFieldsLine = (text: string): boolean => /^#Fields:/i.test(text);

const MAX_JSON_DEPTH = 3;

function addMembers(object: object, prefix: string, depth: number, fields: Map<string, string>): void {
  for (const [key, member] of Object.entries(object)) {
    // Caddy gives each header as a list of its values.
    const value: unknown = Array.isArray(member) ? member[0] : member;
    const name = prefix + key.toLowerCase();
    if (typeof value !== 'object' || value === null) fields.set(name, String(value ?? ''));
    else if (depth < MAX_JSON_DEPTH) addMembers(value, `${name}.`, depth + 1, fields);
  }
}

function parsedJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export const readJsonLine: RecordReader = (line) => {
  const object = parsedJson(line);
  if (typeof object !== 'object' || object === null) return 'no JSON object';
  const fields = new Map<string, string>();
  addMembers(object, '', 1, fields);
  return recordOf((name) => fields.get(name));
};

const SQUID_LINE = /^(\d{9,10}\.\d{3}) +-?\d+ (\S+) [A-Z_]+\/(\d{1,3}) (\d+) (\S+) (\S+) (\S+) [A-Z_0-9]+\/\S+ \S+/;

export const readSquidLine: RecordReader = (line) => {
  const [fits, time, address, status, bytes, method, url, user] = SQUID_LINE.exec(line) ?? [];
  return fits ? { time, address, status, bytes, method, url, user } : "other fields than Squid's";
};

/** IIS puts spaces between the fields and CloudFront tabs. A field may be a quoted text, with `""` for a quote. */
function w3cCells(line: string): string[] {
  const cells = line.includes('\t') ? line.split('\t') : (line.match(/"(?:[^"]|"")*"(?= |$)|[^ ]+/g) ?? []);
  return cells.map((cell) => (/^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell));
}

export function w3cReader(fieldsLine: string): RecordReader {
  const names = fieldsLine
    .toLowerCase()
    .replace(/^#fields:/, '')
    .trim()
    .split(/\s+/);
  const places = new Map(names.map((name, place) => [name, place]));
  return (line) => {
    const cells = w3cCells(line);
    if (cells.length !== names.length) return `${cells.length} fields where #Fields names ${names.length}`;
    return recordOf((name) => cells[places.get(name) ?? -1]);
  };
}

/** The reader of a format whose fields go by name or by number. `undefined` for a `LogFormat`. Throws `FormatError`. */
export function recordReaderOf(format: string): RecordReader | undefined {
  const text = format.trim();
  if (text.toLowerCase() === JSON_FORMAT) return readJsonLine;
  if (text.toLowerCase() === SQUID_FORMAT) return readSquidLine;
  if (!isFieldsLine(text)) return undefined;
  const { time, url } = recordOf((name) =>
    text
      .toLowerCase()
      .split(/[\s:]+/)
      .includes(name)
      ? '00:00:00'
      : undefined,
  );
  if (!time?.includes('T') || !url) throw new FormatError('its #Fields must name date, time and cs-uri-stem');
  return w3cReader(text);
}
