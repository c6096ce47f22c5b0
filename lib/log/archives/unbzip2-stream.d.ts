declare module 'unbzip2-stream/lib/bit_iterator.js' {
  export interface Bits {
    (count: number): number;
    readonly bytesRead: number;
  }
  export default function bitIterator(nextPiece: () => Uint8Array): Bits;
}

declare module 'unbzip2-stream/lib/bzip2.js' {
  import type { Bits } from 'unbzip2-stream/lib/bit_iterator.js';

  const decoder: {
    /** Reads the start of a stream, and returns its block size in units of 100,000 bytes. */
    header(bits: Bits): number;
    /** Decodes one block, and returns the stream's checksum so far, or null at the stream's end. */
    decompress(
      bits: Bits,
      add: (byte: number) => void,
      table: Int32Array,
      size: number,
      checksum: number,
    ): number | null;
  };
  export default decoder;
}
