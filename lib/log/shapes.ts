import type { Block } from './block.js';
import { type Field, Shape } from './format.js';

const DASH = 45;
const BACKSLASH = 92;

function isDigits(bytes: Buffer, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const code = bytes[at] ?? 0;
    if (code < 48 || code > 57) return false;
  }
  return end > start;
}

export function isDash(bytes: Buffer, start: number, end: number): boolean {
  return end === start + 1 && bytes[start] === DASH;
}

/** Whether `fitsShape` refuses anything in such a field. */
export function hasShape(shape: Shape): boolean {
  return shape === Shape.Status || shape === Shape.Number || shape === Shape.Method || shape === Shape.Url;
}

/** Whether a field of this shape may hold these bytes. `fitsSpaces` judges the spaces among them. */
export function fitsShape(shape: Shape, block: Block, start: number, end: number): boolean {
  const { bytes } = block;
  switch (shape) {
    case Shape.Status:
      return (end === start + 3 && isDigits(bytes, start, end)) || isDash(bytes, start, end);
    case Shape.Number:
      return (end - start <= 15 && isDigits(bytes, start, end)) || isDash(bytes, start, end);
    case Shape.Method:
      return /^[A-Za-z_-]{1,20}$/.test(block.latin1.slice(start, end));
    case Shape.Url:
      return isDash(bytes, start, end) || /^(?:[/*]|[a-z]{3,5}:\/\/)/i.test(block.latin1.slice(start, start + 8));
    default:
      return true;
  }
}

// Signs of an address, a date or a URL: among a name's words, they are the fields of a line glued to a cut one.
const otherField = /\d\.\d{1,3}\.\d{1,3}\.\d|[\da-f]:[\da-f]{0,4}:[\da-f]|\[\d|:\/\//i;

/** Whether the field may hold the spaces and tabs of `value`. Where it may not, it has swallowed another field. */
export function fitsSpaces(field: Field, value: string): boolean {
  if (value.includes('\t')) return false;
  if (!value.includes(' ')) return true;
  if (field.shape === Shape.Addresses) return /^[^\s,]+(?:, *[^\s,]+)+$/.test(value);
  if (field.shape !== Shape.Url && otherField.test(value)) return false;
  const delimited = field.quoted || (field.after === '' ? !field.followsSpace : !field.after.startsWith(' '));
  // A lone dash or a path in a name is another field's, so the format has one field too few.
  return delimited || (field.shape === Shape.Name && !/(?:^| )-(?: |$)| "?\//.test(value));
}

const protocolAtEnd = / HTTP\/\d(?:\.\d)?$/;
const closedProtocol = / HTTP\/\d(?:\.\d)?"/;
const openedRequest = /^"[A-Z]{3,7} +(?:\/|[a-z]{3,5}:\/\/)/;
const openedUrl = /^ "(?:\/|[a-z]{3,5}:\/\/)/;

/** Whether the delimiter at `at` can be a part of the field's value, so that the search may look for a later end. */
export function mayHoldDelimiter({ after, shape, quoted }: Field, block: Block, at: number, lineEnd: number): boolean {
  if (after.startsWith('\t') || shape === Shape.Number || shape === Shape.Status) return false;
  const isWord = shape === Shape.Word || shape === Shape.Method;
  if (!quoted) return !isWord;
  if (block.bytes[at - 1] === BACKSLASH) return true;
  const { latin1 } = block;
  // These open the request of a line that is glued to a cut one: its user must not become part of a URL.
  if (isWord || block.has('] "', at - 2) || openedRequest.test(latin1.slice(at, at + 24))) return false;
  if (shape === Shape.Url && openedUrl.test(latin1.slice(at - 1, at + 12))) return false;
  // `" "` starts another field, except in a request whose protocol is still to come.
  if (shape !== Shape.Request) return !block.has('" "', at);
  if (protocolAtEnd.test(latin1.slice(Math.max(0, at - 9), at))) return false;
  return !block.has('" "', at) || closedProtocol.test(latin1.slice(at, lineEnd));
}
