import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { BadFileError, codeOf, messageOf } from '../base/errors.js';
import { type Compression, compressionOf } from './archives/compressions.js';
import { inPieces } from './archives/pieces.js';
import { damaged } from './damaged.js';
import { checkEntries, checkZipSize, UnpackedSize } from './limits.js';
import type { RawLogs } from './raw-logs.js';
import { SAMPLE_BYTES } from './sample-size.js';

/** Packed bytes are read in small pieces, so that those counted as read are never far ahead of those unpacked. */
const PIECE_BYTES = 256 * 1024;

/** A stream of bytes whose start can be inspected before it is read. */
export interface Content {
  readonly head: Buffer;
  /** The whole stream, from its first byte. */
  readonly bytes: AsyncIterable<Buffer>;
}

/** One log of an upload. */
export interface UnpackedLog extends Content {
  /** The log's name within its zip or tar, if it came in one. */
  readonly entry?: string;
  /**
   * Whether the log was compressed or in an archive. If not, `bytes` are the upload's own, and a range of them can be read again.
   */
  readonly packed: boolean;
}

async function peek(source: AsyncIterable<Buffer>): Promise<Content> {
  const iterator = source[Symbol.asyncIterator]();
  const seen: Buffer[] = [];
  let length = 0;
  while (length < SAMPLE_BYTES) {
    const next = await iterator.next();
    if (next.done) break;
    seen.push(next.value);
    length += next.value.length;
  }
  async function* bytes(): AsyncGenerator<Buffer> {
    yield* seen;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head: Buffer.concat(seen, Math.min(length, SAMPLE_BYTES)), bytes: bytes() };
}

const startsWith = (head: Buffer, hex: string): boolean => head.toString('hex', 0, hex.length / 2) === hex;
const isTar = (head: Buffer): boolean => /^ustar(?:\0| {2}\0)/.test(head.toString('latin1', 257, 265));
const isZip = (head: Buffer): boolean => startsWith(head, '504b0304') || startsWith(head, '504b0506');

/** What a file is, with the remedy, if its first bytes show that Carrel cannot read it as a log. */
export function foreignKind(head: Buffer): string | undefined {
  const unpack = 'Unpack it, and add the logs that it holds.';
  if (startsWith(head, 'fffe') || startsWith(head, 'feff'))
    return 'It is UTF-16 text. Save it as UTF-8, or add the log as the server wrote it.';
  if (isZip(head) || isTar(head) || compressionOf(head)) return `It is an archive within an archive. ${unpack}`;
  const others = { '7z': '377abcaf271c', rar: '526172211a07', compress: '1f9d', lz4: '04224d18', lzip: '4c5a495001' };
  const kind = Object.entries(others).find(([, hex]) => startsWith(head, hex))?.[0];
  if (kind) return `It is packed with ${kind}. ${unpack}`;
  return /^[^\r\n\0]*\r+[^\r\n\0]+\r[^\n\0]*\n?$/.test(head.toString('latin1'))
    ? 'Its lines end in a bare carriage return. Save it with LF or CRLF line ends, or add the log as the server wrote it.'
    : undefined;
}

/** Yields one log, which is what `packed` unpacks to. Its decoder is closed afterwards, however much was read. */
async function* decompressed(
  packed: AsyncIterable<Buffer>,
  compression: Compression,
  size: UnpackedSize,
): AsyncGenerator<UnpackedLog> {
  const { decompress } = await compression.load();
  const bytes = size.counted(decompress(packed));
  try {
    yield { ...(await peek(bytes)), packed: true };
  } finally {
    await bytes.return(undefined);
  }
}

/**
 * Yields `content` once, unpacked if it is compressed. For the limit on expansion, each of its bytes stands for `share`
 * bytes of the upload.
 */
async function* opened({ head, bytes }: Content, size: UnpackedSize, share = 1): AsyncGenerator<UnpackedLog> {
  const compression = compressionOf(head);
  if (compression) yield* decompressed(size.reading(inPieces(bytes, PIECE_BYTES), share), compression, size);
  else yield { head, bytes: size.counted(size.reading(bytes, share)), packed: false };
}

/** The logs in a tar, whose own bytes `size` is counting already. `outer` is how the tar itself was compressed. */
async function* tarLogs(tar: Content, outer: Compression | undefined, size: UnpackedSize): AsyncGenerator<UnpackedLog> {
  const { tarFiles } = await import('./archives/tar.js');
  for await (const { name, bytes } of tarFiles(tar.bytes)) {
    if (isClutter(name)) continue;
    const content = await peek(bytes);
    const inner = compressionOf(content.head);
    // A second xz decoder would wait for the first for ever. Left packed, the entry is refused as an archive in an archive.
    const staysPacked = !inner || (inner.name === 'xz' && inner === outer);
    for await (const log of staysPacked ? [content] : decompressed(content.bytes, inner, size)) {
      yield { ...log, entry: name, packed: true };
    }
  }
}

/** yauzl's own errors have no code, and zlib's start with Z_. Any other is the disk's, and no fault of the file. */
function zipFault(error: unknown): unknown {
  const code = codeOf(error);
  return error instanceof BadFileError || (code && !code.startsWith('Z_')) ? error : damaged('zip', messageOf(error));
}

async function* entryBytes(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  try {
    for await (const part of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(part, checksum);
      yield part;
    }
  } catch (error) {
    throw zipFault(error);
  }
  if (checksum !== entry.crc32) throw damaged('zip', `${entry.fileName} fails its checksum`);
}

/** Whether an archive's entry is a folder, or one of the files that macOS and Windows leave in folders. */
export function isClutter(name: string): boolean {
  return /\/$|(?:^|\/)(?:__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/.test(name);
}

async function* zipLogs(path: string, size: UnpackedSize): AsyncGenerator<UnpackedLog> {
  const { openPromise } = await import('yauzl');
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(path, { autoClose: false });
    checkEntries(zip.entryCount);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) if (!isClutter(entry.fileName)) entries.push(entry);
    size.checkDeclared(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));
    for (const entry of entries) {
      if (!entry.canDecodeFileData()) {
        const cause = entry.isEncrypted() ? 'has a password' : 'uses a compression method other than deflate';
        throw new BadFileError(`The zip ${cause}. Unpack it, and add the logs as plain or gzip files.`);
      }
      const source = entryBytes(zip, entry);
      const share = entry.compressedSize / (entry.uncompressedSize || 1);
      try {
        for await (const log of opened(await peek(source), size, share)) {
          yield { ...log, entry: entry.fileName, packed: true };
        }
      } finally {
        await source.return(undefined);
      }
    }
  } catch (error) {
    throw zipFault(error);
  } finally {
    zip?.close();
  }
}

/**
 * The logs in an upload: a zip, a tar or one log, compressed or not, as its content shows. Read each before asking for the next.
 * A damaged archive throws `BadFileError`, perhaps only at its end. So does one that is past a limit.
 */
export async function* unpack(
  raw: RawLogs,
  { source, bytes }: { readonly source: string; readonly bytes: number },
  scratch: string,
): AsyncGenerator<UnpackedLog> {
  const size = new UnpackedSize(bytes);
  const stream = await raw.open(source);
  try {
    const content = await peek(stream);
    if (isZip(content.head)) {
      stream.destroy();
      checkZipSize(bytes);
      yield* zipLogs(await raw.download(source, scratch), size);
      return;
    }
    for await (const log of opened(content, size)) {
      if (isTar(log.head)) yield* tarLogs(log, compressionOf(content.head), size);
      else yield log;
    }
  } finally {
    stream.destroy();
  }
}
