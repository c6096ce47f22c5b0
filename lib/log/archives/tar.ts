import { posix } from 'node:path';
import tar from 'tar-stream';
import { messageOf } from '../../base/errors.js';
import { damaged } from '../damaged.js';
import { checkTarEntries } from '../limits.js';

const END_MARK = Buffer.alloc(512);
const WITHOUT_CONTENT = new Set(['directory', 'link', 'symlink', 'block-device', 'character-device', 'fifo']);

export interface TarFile {
  readonly name: string;
  readonly bytes: AsyncIterable<Buffer>;
}

/** Passes on a tar's bytes, and checks that they end in its end mark. Only that shows a cut between two entries. */
async function* toEndMark(parts: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let tail = Buffer.alloc(0);
  for await (const part of parts) {
    tail = Buffer.concat([tail, part.subarray(-END_MARK.length)]).subarray(-END_MARK.length);
    // A copy, because the parser reads ahead, and a part may be overwritten.
    if (part.length > 0) yield Buffer.from(part);
  }
  if (!tail.equals(END_MARK)) throw damaged('tar', 'it has no end mark');
}

/**
 * Gives each file a name of its own, without a leading `./` or `/`. A tar that was appended to can hold one path
 * several times, and then the second `logs/ezp.log` is `logs/copy-2/ezp.log`.
 */
function entryNamer(): (path: string) => string {
  const copies = new Map<string, number>();
  return (path) => {
    const name = path.replace(/^(?:\.?\/)+/, '');
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    return copy === 1 ? name : posix.join(posix.dirname(name), `copy-${copy}`, posix.basename(name));
  };
}

/** The files of a tar, in order. Whatever is left unread of one is passed over when the next is asked for. */
export async function* tarFiles(bytes: AsyncIterable<Buffer>): AsyncGenerator<TarFile> {
  const parser = tar.extract();
  const entries = parser[Symbol.asyncIterator]();
  let inputError: unknown;
  const fault = (error: unknown): unknown => inputError ?? damaged('tar', messageOf(error));

  async function feed(): Promise<void> {
    for await (const part of toEndMark(bytes)) {
      if (parser.destroying) return;
      if (!parser.write(part)) await new Promise((resolve) => parser.once('drain', () => resolve(undefined)));
    }
    parser.end(undefined);
  }
  feed().catch((error) => {
    inputError = error;
    parser.destroy(error);
  });

  /** Reads from the parser. The result has no `return`, since closing an entry would close the whole tar. */
  function reading<Item>(items: AsyncIterator<Item>): AsyncIterable<Item> {
    const next = () => items.next().catch((error) => Promise.reject(fault(error)));
    return { [Symbol.asyncIterator]: () => ({ next }) };
  }
  async function* contentOf(entry: AsyncIterable<unknown>): AsyncGenerator<Buffer> {
    yield* entry as AsyncIterable<Buffer>;
  }

  const nameOf = entryNamer();
  let count = 0;
  try {
    for await (const entry of reading(entries)) {
      checkTarEntries(++count);
      const { name, type } = entry.header;
      if (type === 'directory') continue;
      const content = reading(contentOf(entry));
      if (!WITHOUT_CONTENT.has(type)) yield { name: nameOf(name), bytes: content };
      for await (const _unread of content);
    }
  } finally {
    parser.destroy();
  }
}
