import xz from 'xz-decompress';
import { BadFileError, messageOf } from '../../base/errors.js';
import { damaged } from '../damaged.js';
import { afterPadding } from './pieces.js';

/**
 * Cuts the input wherever a stream may end, which is after the letters YZ. The decoder stops at the end of a stream,
 * and does not say how much of its last piece it left. Cut like this, it leaves none.
 */
async function* cutAtStreamEnds(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer, undefined> {
  for await (const piece of packed) {
    for (let start = 0; start < piece.length; ) {
      const found = piece.indexOf('YZ', start);
      // A Z at the start may follow a Y at the end of the piece before.
      const end = start === 0 && piece[0] === 0x5a ? 1 : found < 0 ? piece.length : found + 2;
      yield piece.subarray(start, end);
      start = end;
    }
  }
}

/** Unpacks every stream of an xz. The package runs one decoder at a time, so this must be read to its end, or closed. */
export async function* decompress(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const pieces = cutAtStreamEnds(packed);
  for (
    let start = (await pieces.next()).value;
    start;
    start = await afterPadding((await pieces.next()).value, pieces)
  ) {
    const first = start;
    const input = new ReadableStream<Uint8Array>(
      {
        start: (controller) => controller.enqueue(first),
        async pull(controller) {
          const { value } = await pieces.next();
          if (value) controller.enqueue(value);
          else controller.close();
        },
      },
      { highWaterMark: 0 },
    );
    try {
      for await (const part of new xz.XzReadableStream(input)) {
        if (part.length > 0) yield Buffer.from(part.buffer, part.byteOffset, part.length);
      }
    } catch (error) {
      throw faultOf(error);
    }
  }
}

/** What the decoder cannot do with a file that may be sound, by the code of its error. */
const UNSUPPORTED: Readonly<Record<string, string>> = {
  4: 'has a dictionary of more than 64 MiB, which is the limit',
  6: 'uses a SHA-256 check or a filter that Carrel cannot read',
};

/** The decoder's errors end in a code of XZ Embedded. Any other error is the input's, and is passed on. */
function faultOf(error: unknown): unknown {
  const code = /^get_next_output failed with error code (\d+)$/.exec(messageOf(error))?.[1];
  if (code === undefined) return error;
  const cause = UNSUPPORTED[code];
  if (cause) return new BadFileError(`The xz ${cause}. Unpack it, or pack it again with xz's default settings.`);
  return damaged('xz', 'a block is incomplete or fails its checksum');
}
