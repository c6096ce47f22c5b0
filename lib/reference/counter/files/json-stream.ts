import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { JSONParser, TokenType } from '@streamparser/json';
import { BadFileError, CarrelError } from '../../../base/errors.js';
import { decoderOf } from '../../sheets/text-stream.js';
import { isObject, keyOf } from '../fields.js';
import { LIMITS, tooLarge } from '../limits.js';

const DEEPEST = 32;

export interface Listener {
  header(header: unknown): void;
  item(item: unknown): void;
  /** Whether the rest of the file is not needed. */
  isDone?(): boolean;
}

const keyAt = (key: unknown): string => (typeof key === 'string' ? keyOf(key) : '');

async function parsed(
  place: string,
  pieces: AsyncIterable<string> | Iterable<string>,
  listener: Listener,
): Promise<unknown> {
  const parser = new JSONParser();
  let root: unknown;
  let [depth, sinceItem] = [0, 0];
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    else if ((token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) && ++depth > DEEPEST)
      throw new BadFileError(`${place}: its JSON is nested over ${DEEPEST} deep, so it is no COUNTER report.`);
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0) root = value;
    // A report may be wrapped in `body`, and the items of 5.1's IR_M1 lie within another list.
    if (stack.length > 5 || !isObject(value)) return;
    if (keyAt(key) === 'reportheader') listener.header(value);
    if (!Array.isArray(parent) || !['reportitems', 'items'].includes(keyAt(stack.at(-1)?.key))) return;
    parent.pop();
    sinceItem = 0;
    listener.item(value);
  };
  const parsing = (step: () => void, problem: string): void => {
    try {
      step();
    } catch (error) {
      if (error instanceof CarrelError || (error instanceof Error && 'code' in error)) throw error;
      // The parser's own message is not passed on, as it may quote a credential.
      throw new BadFileError(`${place}: ${problem}. Download it again.`);
    }
  };
  for await (const piece of pieces) {
    sinceItem += piece.length;
    if (sinceItem > LIMITS.itemMegabytes * 1e6) throw tooLarge(place, `${LIMITS.itemMegabytes} MB in one item`);
    parsing(() => parser.write(piece), 'it is not valid JSON');
    if (listener.isDone?.()) return undefined;
  }
  if (!parser.isEnded) parsing(() => parser.end(), 'its JSON is cut off');
  // Some servers send their JSON inside a JSON string.
  const inner = isObject(root) && typeof root.body === 'string' ? root.body : root;
  return typeof inner === 'string' && /^\s*[{["]/.test(inner) ? parsed(place, [inner], listener) : root;
}

/** Streams a JSON report's items to `listener`, and returns the rest of the document. */
export async function streamJson(
  place: string,
  { path, encoding = 'utf-8' }: { readonly path: string; readonly encoding?: string },
  listener: Listener,
): Promise<unknown> {
  const decoder = await decoderOf(encoding);
  // The callback has nothing to do: an error in either stream also ends the iteration.
  return parsed(
    place,
    pipeline(createReadStream(path), decoder, () => {}),
    listener,
  );
}
