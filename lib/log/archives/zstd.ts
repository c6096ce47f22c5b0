import { ZSTDDecoder } from 'zstddec/stream';
import { damaged } from '../damaged.js';
import { inPieces } from './pieces.js';

/** Small, because a decoder that is closed early must finish its piece before it frees its memory. */
const PIECE_BYTES = 16 * 1024;

/** Unpacks every frame of a zstd. The decoder refuses a window of more than 128 MiB, as the zstd program does. */
export async function* decompress(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const pieces = inPieces(packed, PIECE_BYTES);
  // The decoder cannot wait for input. It takes at most one piece in a step, so one is always kept ready for it.
  let ready: Buffer | undefined;
  let idleSteps = 0;
  function* input(): Generator<Buffer> {
    while (ready) {
      const piece = ready;
      ready = undefined;
      idleSteps = 0;
      yield piece;
    }
  }
  const steps = decoder.decodeStreaming(input());

  /** The next bytes, which may be none. `undefined` at the end. */
  function step(): Uint8Array | undefined {
    // The package does not report an error of the decoder, and repeats the step for ever. A sound step takes or gives a byte.
    if (idleSteps > PIECE_BYTES) throw damaged('zstd', 'a frame cannot be decoded, or was packed with --long above 27');
    try {
      const { done, value } = steps.next();
      idleSteps = done || value.length > 0 ? 0 : idleSteps + 1;
      return done ? undefined : value;
    } catch {
      throw damaged('zstd', 'a frame is incomplete');
    }
  }

  try {
    for (;;) {
      ready ??= (await pieces.next()).value;
      const part = step();
      if (!part) return;
      if (part.length > 0) yield Buffer.from(part.buffer, part.byteOffset, part.length);
    }
  } finally {
    ready = undefined;
    try {
      while (step());
    } catch {
      // The decoder has only been run to free its memory, and rightly finds that its input stops short.
    }
  }
}
