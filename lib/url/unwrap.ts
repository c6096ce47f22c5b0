import { intern, memo } from '../base/memo.js';
import { Block, encode, type Span } from '../log/block.js';
import { SpanMemo } from '../log/span-memo.js';
import { loginTarget, mayBeLogin, redirectorTarget } from './login.js';
import { isVendor, mayWrapOrigin, wrappedOrigin } from './path-wrapper.js';
import { type KnownHosts, vendorHost } from './proxy-hosts.js';
import { hostStart, startsWithHost } from './userinfo.js';

const HASH = 35;
const DOT = 46;
const SLASH = 47;
const SEMICOLON = 59;
const QUESTION_MARK = 63;

type Wrapper = (rest: string) => string | undefined;

/** The start of a URL, up to its path. */
export interface Origin {
  /**
   * The origin as in `https://www.jstor.org`: in lower case, without a proxy's suffix, a user or a default port. It is
   * '' for a bare path.
   */
  readonly text: string;
  readonly host: string | null;
  readonly isAddress: boolean;
  readonly encoded: DataView;
  /** The length of the origin in the logged URL, in bytes. */
  readonly length: number;
  readonly wrapper: Wrapper | undefined;
}

/**
 * The URL that the reader meant, which is `origin.text` followed by `rest`. It stays bytes until its text is asked for,
 * which never happens for an asset.
 */
export class Unwrapped {
  /** Where the path ends, at `?` or at the end. */
  pathEnd = 0;
  /**
   * Where the extension of the path's last segment lies, not counting what follows `;`. The range is empty if there is
   * none.
   */
  extensionStart = 0;
  extensionEnd = 0;

  constructor(
    readonly origin: Origin,
    readonly block: Block,
    readonly start: number,
    private readonly limit: number,
    readonly viaLogin: boolean,
  ) {
    const { bytes } = block;
    let end = block.scan(QUESTION_MARK, HASH, start, limit);
    this.pathEnd = end;
    for (let at = end - 1, dot = -1; at >= start && bytes[at] !== SLASH; at--) {
      if (bytes[at] === SEMICOLON) {
        end = at;
        dot = -1;
        this.extensionStart = this.extensionEnd = 0;
      } else if (bytes[at] === DOT && dot < 0) {
        dot = at;
        this.extensionStart = at + 1;
        this.extensionEnd = end;
      }
    }
  }

  /** Where the query ends, at a fragment or at the end. */
  get end(): number {
    return this.block.scan(HASH, HASH, this.pathEnd, this.limit);
  }

  /** The path and query, not yet scrubbed. */
  get rest(): string {
    return this.block.text(this.start, this.end);
  }

  /** The extension of the path's last segment, in lower case. */
  get extension(): string {
    return this.block.text(this.extensionStart, this.extensionEnd).toLowerCase();
  }
}

const originPattern = /^([a-z][a-z0-9+.-]{0,30}):\/\/(\[[0-9a-f:.]+\]|[\p{L}\p{N}._-]{1,253})(?::(\d{0,5}))?/iu;
const defaultPorts: Record<string, string> = { http: '80', https: '443', ftp: '21' };
const MAX_NESTING = 10;

/** Where the origin of a URL ends at the latest: at the first slash after the two of its scheme. */
function originEnd(block: Block, start: number, end: number): number {
  return block.scan(SLASH, SLASH, Math.min(end, block.scan(SLASH, SLASH, start, end) + 2), end);
}

/** Finds the URL behind login links, rewritten hosts and paths that start with an origin. */
export class Unwrapper {
  private readonly origins = new SpanMemo((text) => this.plainOrigin(text));
  private readonly targets = new SpanMemo((text) => this.plainOrigin(text));
  private readonly originOfHost = memo((host) => this.parseOrigin(`https://${host.replace(/:\d+$/, '')}`));
  private readonly originOfText = memo((text) => this.parseOrigin(text));
  private readonly noOrigin: Origin;

  /** A digital collection is no proxy, so with `isCollection` a path such as `/https/HOST/` is the site's own. */
  constructor(
    private readonly proxyHosts: readonly string[],
    private readonly known: KnownHosts,
    private readonly isCollection = false,
  ) {
    const wrapper = proxyHosts.length === 0 ? loginTarget : undefined;
    this.noOrigin = { text: '', host: null, isAddress: false, encoded: encode(''), length: 0, wrapper };
  }

  /**
   * Unwraps a URL that is given as text. `server` is the host to assume if it is only a path. Returns `undefined` if
   * the text is no URL.
   */
  unwrap(url: string, server: string, depth = 0): Unwrapped | undefined {
    const block = Block.of(url);
    return this.unwrapAt(block, { start: 0, end: block.bytes.length }, server, depth);
  }

  /** Unwraps a URL where it lies within a line, as `unwrap` does one that is given as text. */
  unwrapAt(block: Block, span: Span, server: string, depth = 0): Unwrapped | undefined {
    const { end } = span;
    const isPath = end > span.start && block.bytes[span.start] === SLASH;
    let origin = isPath ? (server && this.originOfHost(server)) || this.noOrigin : this.targetOrigin(block, span);
    if (!origin) return undefined;
    let start = isPath ? span.start : span.start + origin.length;
    for (let nested = 0; nested < MAX_NESTING && mayWrapOrigin(block, start, end); nested++) {
      const wrapped = this.originInPath(origin, block, { start, end }, isPath && nested === 0);
      if (!wrapped) break;
      origin = wrapped;
      start += wrapped.length;
    }
    const target =
      depth < MAX_NESTING && mayBeLogin(block, start) ? origin.wrapper?.(block.text(start, end)) : undefined;
    const inner = target === undefined ? undefined : this.unwrap(target, '', depth + 1);
    return inner ?? new Unwrapped(origin, block, start, end, depth > 0);
  }

  /** The origin of a URL within a line, without a proxy's suffix or wrapping path. */
  originAt(block: Block, { start, end }: Span): Origin | null {
    if (end - start < 'a://b'.length) return null;
    const origin =
      this.origins.get(block, start, originEnd(block, start, end)) ?? this.originBehindUser(block, start, end);
    if (!origin || !mayWrapOrigin(block, start + origin.length, end)) return origin;
    return this.originInPath(origin, block, { start: start + origin.length, end }, true) ?? origin;
  }

  /**
   * The origin that a proxy at `outer` has put in a path. Its `length` is that of the path's part that names it.
   * `mayBeOwnServer` says that `outer` may be the server that wrote the log, as a bare path's or a referrer's may.
   */
  private originInPath(outer: Origin, block: Block, path: Span, mayBeOwnServer: boolean): Origin | undefined {
    const { proxyHosts, known } = this;
    const wrapped = this.isCollection ? undefined : wrappedOrigin(block, path.start, path.end, known);
    const inner = wrapped && this.originOfText(wrapped.text);
    if (!wrapped || !inner) return undefined;
    const { host } = outer;
    const isProxy =
      host === null ||
      (proxyHosts.length > 0
        ? this.isNamedProxy(host)
        : !isVendor(host, known) && (mayBeOwnServer || isVendor(inner.host ?? '', known)));
    return isProxy ? { ...inner, length: wrapped.length } : undefined;
  }

  /**
   * Finds the origin of a request's URL. It tries the previous line's first, since a page's assets mostly come from the
   * page's own origin.
   */
  private targetOrigin(block: Block, span: Span): Origin | null {
    const { targets } = this;
    const { start, end } = span;
    const guess = start + targets.lastLength;
    const repeats = guess < end && block.bytes[guess] === SLASH && targets.repeatsLast(block, start, guess);
    if (repeats && targets.lastValue) return targets.lastValue;
    if (end - start < 'a://b'.length) return null;
    return targets.get(block, start, originEnd(block, start, end)) ?? this.originBehindUser(block, start, end);
  }

  /** The origin of a URL that is given up to its path, if that is enough to tell that no user comes before the host. */
  private plainOrigin(text: string): Origin | null {
    return startsWithHost(text, text.indexOf('//') + 2) ? this.parseOrigin(text) : null;
  }

  /** The origin of a URL that may have a user and a password, which can reach beyond the first slash. */
  private originBehindUser(block: Block, start: number, end: number): Origin | null {
    // Latin-1 gives one character for each byte, whatever the password is encoded in.
    const url = block.bytes.toString('latin1', start, end);
    const scheme = /^[a-z][a-z0-9+.-]*:\/\//i.exec(url)?.[0];
    if (!scheme) return null;
    const host = start + hostStart(url, scheme.length);
    const origin = this.parseOrigin(scheme + block.text(host, block.scan(SLASH, SLASH, host, end)));
    return origin && { ...origin, length: host - start + origin.length - scheme.length };
  }

  private parseOrigin(text: string): Origin | null {
    const match = originPattern.exec(text.replace(/[?#].*/s, ''));
    if (!match) return null;
    const scheme = (match[1] ?? '').toLowerCase();
    const logged = (match[2] ?? '').toLowerCase().replace(/(?<=.)\.$/, '');
    const host = intern(vendorHost(logged, this.proxyHosts, this.known));
    // The port of a rewritten host is the proxy's.
    const port = host === logged && match[3] && match[3] !== defaultPorts[scheme] ? `:${match[3]}` : '';
    const origin = `${scheme}://${host}${port}`;
    return {
      text: origin,
      host,
      isAddress: /[\d\]]$/.test(host),
      encoded: encode(origin),
      length: Buffer.byteLength(match[0]),
      wrapper: this.wrapperAt(host),
    };
  }

  private wrapperAt(host: string): Wrapper | undefined {
    if (host.endsWith('.openathens.net')) return (rest) => redirectorTarget(rest) ?? loginTarget(rest);
    return this.proxyHosts.length === 0 || this.isNamedProxy(host) ? loginTarget : undefined;
  }

  private isNamedProxy(host: string): boolean {
    return this.proxyHosts.some((proxy) => host === proxy || host === `login.${proxy}`);
  }
}
