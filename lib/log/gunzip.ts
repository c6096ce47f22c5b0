import { createGunzip, type Gunzip } from 'node:zlib';
import { codeOf, messageOf } from '../base/errors.js';
import { afterPadding, type Pieces } from './archives/pieces.js';
import { damaged } from './damaged.js';

/** Writes to `inflater` until it stops taking bytes, and returns those that it left. `undefined` at the input's end. */
async function feed(inflater: Gunzip, first: Buffer, pieces: Pieces): Promise<Buffer | undefined> {
  let given = 0;
  for (let piece: Buffer | undefined = first; piece; piece = (await pieces.next()).value) {
    await new Promise((resolve) => inflater.write(piece, resolve));
    if (inflater.destroyed && !inflater.readableEnded) return undefined;
    given += piece.length;
    if (inflater.bytesWritten < given) return piece.subarray(piece.length - (given - inflater.bytesWritten));
  }
  inflater.end();
  return undefined;
}

/**
 * Unpacks every member of a gzip. zlib goes from one member to the next by itself, but takes a NUL after a member for
 * the end of the file. Tape blocks and crashes leave such padding between members, so it is started again after it.
 */
export async function* gunzip(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const pieces: Pieces = packed[Symbol.asyncIterator]();
  let rest = (await pieces.next()).value;
  try {
    while (rest) {
      const inflater = createGunzip({ chunkSize: 1 << 20 });
      const left = feed(inflater, rest, pieces);
      left.catch((error) => inflater.destroy(error));
      yield* inflater;
      rest = await afterPadding(await left, pieces);
    }
  } catch (error) {
    throw codeOf(error)?.startsWith('Z_') ? damaged('gzip', messageOf(error)) : error;
  }
}
