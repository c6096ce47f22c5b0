import { type CipherGCM, createCipheriv, createHash } from 'node:crypto';
import { MAX_LINE_BYTES } from './lines.js';

export const DEFAULT_CHUNK_BYTES = 32 * 1024 * 1024;

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

const SEGMENT_BYTES = 1 << 20;
const NONCE = Buffer.alloc(12);

/**
 * Hashes a log as it passes, and notes the hash of its first bytes at each of `lengths`. Each MiB goes through GMAC,
 * which is several times quicker than SHA-256, and the tags through SHA-256. GMAC is safe for this as long as
 * `key` and the tags stay secret, and only the outer hash leaves here.
 */
export class PrefixHasher {
  readonly prefixes = new Map<number, string>();
  bytes = 0;
  private readonly tags = createHash('sha256');
  /**
   * The GMAC of the current MiB, which takes each piece while that is in the processor's cache. A GMAC cannot be
   * copied, so `segment` keeps the pieces for `digest`.
   */
  private mac: CipherGCM;
  private segment: Buffer[] = [];
  private readonly wanted: number[];

  constructor(
    private readonly key: Buffer,
    lengths: readonly number[],
  ) {
    this.mac = this.newMac();
    this.wanted = [...new Set(lengths)].sort((a, b) => b - a);
  }

  update(part: Buffer): void {
    for (let at = 0; at < part.length; ) {
      const segmentEnd = this.bytes - (this.bytes % SEGMENT_BYTES) + SEGMENT_BYTES;
      const piece = part.subarray(at, at + Math.min(segmentEnd, this.wanted.at(-1) ?? segmentEnd) - this.bytes);
      this.mac.setAAD(piece);
      this.segment.push(piece);
      this.bytes += piece.length;
      at += piece.length;
      if (this.bytes === segmentEnd) {
        this.tags.update(tagOf(this.mac));
        this.mac = this.newMac();
        this.segment = [];
      }
      if (this.bytes === this.wanted.at(-1)) this.prefixes.set(this.wanted.pop() ?? 0, this.digest());
    }
  }

  digest(): string {
    const mac = this.newMac();
    for (const piece of this.segment) mac.setAAD(piece);
    return this.tags.copy().update(tagOf(mac)).digest('hex');
  }

  private newMac(): CipherGCM {
    return createCipheriv('aes-256-gcm', this.key, NONCE);
  }
}

function tagOf(mac: CipherGCM): Buffer {
  mac.final();
  return mac.getAuthTag();
}

/**
 * Cuts a log into chunks at the first line end at or after each `size` bytes, so a log that has grown keeps its
 * earlier chunks, and at the first at or after each of `stops`. Only the last chunk may end without a newline.
 */
export class Chunker {
  private readonly source: AsyncIterator<Buffer>;
  private rest: Buffer = Buffer.alloc(0);

  constructor(
    content: AsyncIterable<Buffer>,
    private readonly size: number,
    private readonly hasher: PrefixHasher,
    private readonly stops: readonly number[] = [],
  ) {
    this.source = content[Symbol.asyncIterator]();
  }

  async hasMore(): Promise<boolean> {
    while (this.rest.length === 0) {
      const next = await this.source.next();
      if (next.done) return false;
      this.rest = next.value;
    }
    return true;
  }

  /**
   * Streams the next chunk's bytes, without the middle of a line that is too long to be read anyway. The caller must
   * read them to their end.
   */
  async *next(): AsyncGenerator<Buffer> {
    const size = Math.min(this.size, ...this.stops.map((stop) => stop - this.hasher.bytes).filter((left) => left > 0));
    for (let filled = 0, newline = -1; newline < 0 && (await this.hasMore()); ) {
      newline = this.rest.indexOf(10, Math.max(0, size - filled - 1));
      const part = newline < 0 ? this.rest : this.rest.subarray(0, newline + 1);
      this.rest = this.rest.subarray(part.length);
      this.hasher.update(part);
      if (newline >= 0 || filled <= size + MAX_LINE_BYTES + 1) yield part;
      filled += part.length;
    }
  }
}

/** Gathers a stream's parts in a list. It copies them, because the stream may use their memory again. */
export async function collect(bytes: Bytes): Promise<Buffer[]> {
  const parts: Buffer[] = [];
  for await (const part of bytes) parts.push(Buffer.from(part));
  return parts;
}
