import { MAX_LISTED_LINES, type MalformedLine } from '../../lake/ledger.js';
import type { Block } from '../../log/block.js';
import { type LogFormat, Role } from '../../log/format.js';
import { type LineParser, NO_STATUS } from '../../log/line-parser.js';
import type { LineSink } from '../../log/lines.js';
import { REDACTED } from '../../text/redacted.js';
import type { Origin, Unwrapped } from '../../url/unwrap.js';
import type { FeedRules } from './feed-rules.js';
import type { Dropped, FragmentWriter } from './fragment-writer.js';
import type { Reader } from './visitors.js';

/** Gives each line its outcome, as far as one line alone can tell: all but `duplicate`. */
export class LineScanner implements LineSink {
  lines = 0;
  malformed = 0;
  readonly listed: MalformedLine[] = [];
  /** The first offset from UTC other than 0. */
  offset = 0;
  private readonly reader: () => Reader;
  private readonly hasMethod: boolean;
  private readonly hasStatus: boolean;
  private readonly hasBytes: boolean;
  private readonly hasHost: boolean;
  private readonly hasOwnQuery: boolean;

  constructor(
    format: LogFormat,
    private readonly parser: LineParser,
    private readonly rules: FeedRules,
    private readonly out: FragmentWriter,
    private readonly notAfter: number,
  ) {
    this.reader = rules.visitors.readerOf(format, parser);
    this.hasMethod = parser.has(Role.Method) || parser.has(Role.Request);
    this.hasStatus = parser.has(Role.Status);
    this.hasBytes = parser.has(Role.Bytes);
    this.hasHost = parser.has(Role.Host);
    this.hasOwnQuery = parser.has(Role.Query) && !parser.has(Role.Request);
  }

  overlong(number: number): void {
    this.lines++;
    this.reject(number, 'longer than 1 MiB');
  }

  line(block: Block, start: number, end: number, number: number): void {
    const { parser } = this;
    this.lines++;
    if (!parser.parse(block, start, end)) this.reject(number, parser.reason);
    else if (parser.time > this.notAfter) this.reject(number, 'dated more than two days after its upload');
    else {
      if (this.offset === 0) this.offset = parser.offset;
      this.sort(this.url());
    }
  }

  private url(): Unwrapped | undefined {
    const { parser, rules } = this;
    const server = this.hasHost ? parser.text(Role.Host) || rules.host : rules.host;
    if (this.hasOwnQuery) return rules.unwrapper.unwrap(parser.text(Role.Url) + parser.text(Role.Query), server);
    return rules.unwrapper.unwrapAt(parser.block, parser.target, server);
  }

  private reject(line: number, reason: string): void {
    if (this.malformed++ < MAX_LISTED_LINES) this.listed.push({ line, reason });
  }

  private sort(url: Unwrapped | undefined): void {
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

  private drop(outcome: Dropped, host: string | null, visitor: string | null): void {
    this.out.drop(outcome, this.parser.time, host, this.parser.method === 'POST', visitor);
  }

  /** Writes the line's row. False if the settings or the profile exclude it. */
  private keep(url: Unwrapped, host: string | null): boolean {
    const { parser, rules } = this;
    const { scrubber, collectionUse } = rules;
    const { origin, viaLogin, block, start, end } = url;
    const { method, status } = parser;
    if (collectionUse && this.hasStatus && status !== 200) return false;
    const reader = this.reader();
    if (reader.excluded || (origin.host !== null && rules.isExcludedHost?.(origin.host))) return false;
    const isClean = scrubber.precheck.isClean(
      block,
      start,
      end,
      reader.userAnchor,
      reader.sessionAnchor,
      reader.addressAnchor,
    );
    const scrubbed = isClean ? undefined : scrubber.scrub(url.rest, reader.own, origin);
    const use = collectionUse?.(scrubbed ?? url.rest, url.extension);
    if (collectionUse && !use) return false;
    const success =
      !viaLogin &&
      (!this.hasMethod || method === 'GET' || method === 'POST') &&
      (!this.hasStatus || status === 200 || status === 206 || status === 304);
    const groups = parser.text(Role.Groups);
    const row = this.out
      .startRow(parser.time, reader, host)
      .label(reader.kind)
      .label(groups === '' ? null : scrubber.scrub(groups, reader.own))
      .boolean(reader.onCampus)
      .label(method || null)
      .integer(status === NO_STATUS ? null : status);
    (this.hasBytes ? row.bigint(parser.bytes) : row.skip(1)).boolean(success).boolean(viaLogin);
    if (host !== origin.host)
      row.text(origin.text.replace(`//${origin.host}`, `//${REDACTED}`) + (scrubbed ?? url.rest));
    else if (isClean) row.joinedText(origin.encoded, block.view, start, end);
    else row.text(origin.text + scrubbed);
    row.label(this.hostOf(rules.unwrapper.originAt(parser.block, parser.span(Role.Referrer))));
    if (use) row.label(use.action).text(use.itemId).text(use.searchText);
    row.endRow();
    return true;
  }
}
