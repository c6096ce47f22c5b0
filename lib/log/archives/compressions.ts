import { gunzip } from '../gunzip.js';

type Decompress = (packed: AsyncIterable<Buffer>) => AsyncGenerator<Buffer>;

export interface Compression {
  readonly name: string;
  /** Matches a file's first ten bytes, in hexadecimal. */
  readonly magic: RegExp;
  /** Loads the decoder, which throws `BadFileError` for input that is cut off or corrupt. */
  load(): Promise<{ readonly decompress: Decompress }>;
}

const compressions: readonly Compression[] = [
  { name: 'gzip', magic: /^1f8b/, load: async () => ({ decompress: gunzip }) },
  // `BZh9` alone could start a line of text, so the mark of a block or of the end must follow, as far as the file goes.
  { name: 'bzip2', magic: /^425a683[1-9](?:3141|1772|(?:31|17)?$)/, load: () => import('./bzip2.js') },
  { name: 'xz', magic: /^fd377a585a00/, load: () => import('./xz.js') },
  // pzstd starts a file with a frame that is to be skipped.
  { name: 'zstd', magic: /^(?:28b52ffd|5.2a4d18)/, load: () => import('./zstd.js') },
];

export function compressionOf(head: Buffer): Compression | undefined {
  const start = head.toString('hex', 0, 10);
  return compressions.find(({ magic }) => magic.test(start));
}
