import { timestampText, type Value, wholeNumber } from '../base/values.js';

const TIMESTAMP = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)(?:\.(\d{1,3})\d*)?(?: (\S+))?$/;
const OFFSET = /([+-])(\d\d):(\d\d)(?::(\d\d))?$/;

/** Milliseconds east of UTC, for a zone written as `+08:00` or as `Asia/Singapore`. */
function offsetAt(zone: string, epochMs: number): number {
  const spelled = OFFSET.test(zone)
    ? zone
    : new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' }).format(epochMs);
  const [, sign, hours = 0, minutes = 0, seconds = 0] = OFFSET.exec(spelled) ?? [];
  return (sign === '-' ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

function timestamp(text: string): string {
  const match = TIMESTAMP.exec(text);
  if (!match) return text;
  const [, date, time, fraction = '', zone] = match;
  const wall = Date.parse(`${date}T${time}.${fraction.padEnd(3, '0')}Z`);
  if (zone === undefined || zone === 'UTC') return timestampText(wall);
  // The second look-up corrects the first when the clocks change in between.
  return timestampText(wall - offsetAt(zone, wall - offsetAt(zone, wall)));
}

/** Splits an array's or a map's text at each `, ` outside brackets. Brackets that do not pair up are text, and then every `, ` counts. */
function members(text: string): string[] {
  if (text === '') return [];
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(/[[\]{}]|, /g)) {
    if (token === '[' || token === '{') depth++;
    else if (token !== ', ') depth--;
    else if (depth === 0) {
      parts.push(text.slice(start, index));
      start = index + token.length;
    }
    if (depth < 0) break;
  }
  return depth === 0 ? [...parts, text.slice(start)] : text.split(', ');
}

/**
 * Athena prints an array as `[a, b]` and a map or a row as `{a=1}`, with no quotes and no member types.
 * So members stay text: an item id of digits must not turn into a number.
 */
function nested(text: string): Value {
  if (text === 'null') return null;
  if (text.startsWith('[') && text.endsWith(']')) return members(text.slice(1, -1)).map(nested);
  if (!text.startsWith('{') || !text.endsWith('}')) return text;
  const fields = members(text.slice(1, -1));
  if (!fields.every((field) => field.includes('='))) return text;
  return Object.fromEntries(
    fields.map((field) => [field.slice(0, field.indexOf('=')), nested(field.slice(field.indexOf('=') + 1))]),
  );
}

/** Gives its type to a cell of `GetQueryResults`, which holds text for every type and no text at all for NULL. */
export function athenaValue(text: string | undefined, type: string): Value {
  if (text === undefined) return null;
  switch (type.toLowerCase().replace(/\(.*\)/, '')) {
    case 'boolean':
      return text === 'true';
    case 'tinyint':
    case 'smallint':
    case 'int':
    case 'integer':
    case 'bigint':
      return wholeNumber(BigInt(text));
    case 'decimal':
      return /^-?\d+$/.test(text) ? wholeNumber(BigInt(text)) : Number(text);
    case 'float':
    case 'real':
    case 'double':
      return Number(text);
    case 'timestamp':
    case 'timestamp with time zone':
      return timestamp(text);
    case 'array':
    case 'map':
    case 'row':
      return nested(text);
    default:
      return text;
  }
}
