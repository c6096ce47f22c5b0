import { MAX_LISTED_LINES, type MalformedLine } from '../../lake/ledger.js';
import type { Block } from '../../log/block.js';
import { Role } from '../../log/format.js';
import { type LineParser, NO_STATUS } from '../../log/line-parser.js';
import { COMMENT, type LineReader } from '../../log/line-reader.js';
import type { LineSink } from '../../log/lines.js';
import { REDACTED } from '../../text/redacted.js';
import type { Origin, Unwrapped } from '../../url/unwrap.js';
import type { FeedRules } from './feed-rules.js';
import type { Dropped, FragmentWriter, KeptLine } from './fragment-writer.js';
import type { SignCounter } from './sign-counter.js';
import type { Pseudonyms, Visitor } from './visitors.js';

/** What the lines of one format hold. */
interface Layout {
  readonly findVisitor: () => Visitor;
  readonly hasMethod: boolean;
  readonly hasStatus: boolean;
  readonly hasBytes: boolean;
  readonly hasHost: boolean;
  readonly hasOwnQuery: boolean;
}

function layoutOf(parser: LineParser, { visitors }: FeedRules): Layout {
  return {
    findVisitor: visitors.finderFor(parser.format, parser),
    hasMethod: parser.has(Role.Method) || parser.has(Role.Request),
    hasStatus: parser.has(Role.Status),
    hasBytes: parser.has(Role.Bytes),
    hasHost: parser.has(Role.Host),
    hasOwnQuery: parser.has(Role.Query) && !parser.has(Role.Request),
  };
}

/** Gives each line its outcome, as far as one line alone can tell: all but `duplicate`. */
export class LineScanner implements LineSink {
  lines = 0;
  malformed = 0;
  readonly listed: MalformedLine[] = [];
  /** The first offset from UTC other than 0. */
  offset = 0;
  /** The layouts that lines have had so far, by their parsers. */
  private readonly layouts = new Map<LineParser, Layout>();
  /** Both describe the line that is being scanned. */
  private parser!: LineParser;
  private layout!: Layout;

  constructor(
    private readonly reader: LineReader,
    private readonly rules: FeedRules,
    private readonly out: FragmentWriter,
    private readonly signs: SignCounter,
    private readonly notAfter: number,
  ) {}

  overlong(number: number): void {
    this.lines++;
    this.reject(number, 'longer than 1 MiB');
  }

  line(block: Block, start: number, end: number, number: number): void {
    const parser = this.reader.read(block, start, end);
    if (parser === COMMENT) return;
    this.lines++;
    if (!parser) this.reject(number, this.reader.reason);
    else if (parser.time > this.notAfter) this.reject(number, 'dated more than two days after its upload');
    else {
      if (parser !== this.parser) this.turnTo(parser);
      if (this.offset === 0) this.offset = parser.offset;
      this.keepOrDrop(this.url());
    }
  }

  private turnTo(parser: LineParser): void {
    this.parser = parser;
    this.layout = this.layouts.get(parser) ?? layoutOf(parser, this.rules);
    this.layouts.set(parser, this.layout);
  }

  private url(): Unwrapped | undefined {
    const { parser, rules } = this;
    const server = this.layout.hasHost ? parser.text(Role.Host) || rules.host : rules.host;
    // Apache logs a query with its question mark, and IIS and nginx without.
    const query = this.layout.hasOwnQuery ? parser.text(Role.Query).replace(/^(?!\?|$)/, '?') : '';
    if (query !== '') return rules.unwrapper.unwrap(parser.text(Role.Url) + query, server);
    return rules.unwrapper.unwrapAt(parser.block, parser.target, server);
  }

  private reject(line: number, reason: string): void {
    if (this.malformed++ < MAX_LISTED_LINES) this.listed.push({ line, reason });
  }

  private keepOrDrop(url: Unwrapped | undefined): void {
    const { parser, rules } = this;
    const { visitors } = rules;
    const host = this.hostOf(url?.origin);
    if (url && rules.isAsset(url)) this.drop('asset', host, null);
    else if (parser.recall(Role.Agent, rules.bots)) this.drop('bot', host, visitors.signedIn(parser));
    else if (!url || !this.keep(url, host)) this.drop('excluded', host, null);
  }

  /** A host that is the line's own address is not stored. */
  private hostOf(origin: Origin | null | undefined): string | null {
    if (!origin || origin.host === null) return null;
    return origin.isAddress && this.rules.visitors.isOwnAddress(origin.host, this.parser) ? null : origin.host;
  }

  private drop(outcome: Dropped, host: string | null, visitor: Pseudonyms | null): void {
    this.signs.dropped(outcome);
    this.out.drop(outcome, this.parser.time, host, this.parser.method === 'POST', visitor);
  }

  /** Writes the line's row. False if the settings or the profile exclude it. */
  private keep(url: Unwrapped, host: string | null): boolean {
    const { parser, rules } = this;
    const { scrubber, collectionUse } = rules;
    const { origin, viaLogin } = url;
    const { method, status } = parser;
    const isServed = !this.layout.hasStatus || rules.servedStatuses.includes(status);
    if (collectionUse && !isServed) return false;
    const visitor = this.layout.findVisitor();
    if (visitor.excluded || (origin.host !== null && rules.isExcludedHost?.(origin.host))) {
      this.signs.unwanted();
      return false;
    }
    const scrubbed = this.scrubbedRest(url, visitor);
    const use = collectionUse?.(scrubbed ?? url.rest, url.extension);
    if (collectionUse && !use) return false;
    const groups = parser.text(Role.Groups);
    const success = !viaLogin && (!this.layout.hasMethod || method === 'GET' || method === 'POST') && isServed;
    if (success) this.signs.served(visitor, parser);
    this.out.keep({
      time: parser.time,
      visitor,
      host,
      groups: groups === '' ? null : scrubber.scrub(groups, visitor.own),
      method: method || null,
      status: status === NO_STATUS ? null : status,
      bytes: this.layout.hasBytes ? parser.bytes : null,
      success,
      viaLogin,
      url: storedUrl(url, host, scrubbed),
      referrerHost: this.hostOf(rules.unwrapper.originAt(parser.block, parser.span(Role.Referrer))),
      collectionUse: use,
    });
    return true;
  }

  /** The URL's path and query, scrubbed. It is `undefined` if a quick look shows nothing to scrub, as it mostly does. */
  private scrubbedRest(url: Unwrapped, visitor: Visitor): string | undefined {
    const { scrubber } = this.rules;
    const { userAnchor, sessionAnchor, addressAnchor } = visitor;
    const isClean = scrubber.precheck.isClean(url.block, url.start, url.end, userAnchor, sessionAnchor, addressAnchor);
    return isClean ? undefined : scrubber.scrub(url.rest, visitor.own, url.origin);
  }
}

/** Puts a URL together again. If its host may not be stored, `storedHost` is null and the host is redacted. */
function storedUrl(url: Unwrapped, storedHost: string | null, scrubbedRest: string | undefined): KeptLine['url'] {
  const { text, host } = url.origin;
  if (storedHost !== host) return text.replace(`//${host}`, `//${REDACTED}`) + (scrubbedRest ?? url.rest);
  return scrubbedRest === undefined ? url : text + scrubbedRest;
}
