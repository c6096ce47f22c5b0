import bitIterator from 'unbzip2-stream/lib/bit_iterator.js';
import decoder from 'unbzip2-stream/lib/bzip2.js';
import { damaged } from '../damaged.js';

/** A block is decoded in one go, so all of it must be at hand. It packs 900,000 bytes, and may come out a little larger. */
const BLOCK_BYTES = 1024 * 1024;
const PART_BYTES = 256 * 1024;

/** Gathers the bytes that the decoder gives one at a time. */
class Output {
  private readonly full: Buffer[] = [];
  private part = Buffer.allocUnsafe(PART_BYTES);
  private length = 0;

  readonly add = (byte: number): void => {
    this.part[this.length++] = byte;
    if (this.length < PART_BYTES) return;
    this.full.push(this.part);
    this.part = Buffer.allocUnsafe(PART_BYTES);
    this.length = 0;
  };

  take(): Buffer[] {
    const last = Buffer.from(this.part.subarray(0, this.length));
    this.length = 0;
    return [...this.full.splice(0), last].filter((part) => part.length > 0);
  }
}

/** Runs a step of the decoder, whose own messages would mean nothing to a user. */
function decoding<Result>(step: () => Result): Result {
  try {
    return step();
  } catch {
    throw damaged('bzip2', 'a block is incomplete or fails its checksum');
  }
}

/**
 * Unpacks every stream of a bzip2, a block at a time. The package's own stream is not used, because it unpacks all the
 * blocks that it holds before it returns, and a few kilobytes of them can fill the memory.
 */
export async function* decompress(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const pieces = packed[Symbol.asyncIterator]();
  const waiting: Buffer[] = [];
  let received = 0;
  const receiveUpTo = async (position: number): Promise<void> => {
    while (received < position) {
      const { done, value } = await pieces.next();
      if (done) return;
      if (value.length > 0) waiting.push(Buffer.from(value));
      received += value.length;
    }
  };

  await receiveUpTo(BLOCK_BYTES);
  const bits = bitIterator(() => {
    const piece = waiting.shift();
    if (!piece) throw new RangeError('The input has ended.');
    return piece;
  });
  const output = new Output();
  const table = new Int32Array(900_000);
  while (bits.bytesRead < received) {
    const blockSize = 100_000 * decoding(() => decoder.header(bits));
    for (let checksum: number | null = 0; checksum !== null; ) {
      const before: number = checksum;
      checksum = decoding(() => decoder.decompress(bits, output.add, table, blockSize, before));
      yield* output.take();
      await receiveUpTo(bits.bytesRead + BLOCK_BYTES);
    }
  }
}
