import { REDACTED } from '../text/redacted.js';
import { findInLayers, type Span } from './layers.js';
import { NamedValues } from './named-values.js';
import { type Mention, mentionsIn } from './own-values.js';
import { percentDecode } from './percent.js';
import { ScrubPrecheck } from './scrub-precheck.js';
import { fold } from './spellings.js';
import type { Origin } from './unwrap.js';
import { hostStart, startsWithHost } from './userinfo.js';
import { mayHoldName, nameSpans } from './whole-values.js';

export const scrubbedNames: readonly string[] = [
  'user',
  'username',
  'userid',
  'login',
  'pass',
  'password',
  'pwd',
  'ticket',
  'session',
  'sessionid',
  'jsessionid',
  'token',
  'access_token',
  'SAMLResponse',
  'email',
  'ip',
];

const localPart = /[\p{L}\p{N}._+'-]{1,64}$/u;
// Matches the domain of an e-mail address, but not the end of an image's name such as `logo@2x.png`.
const mailDomain = /^(?![\d.]+x\.)(?:[\p{L}\p{N}-]{1,63}\.){1,10}\p{L}{2,24}/u;

function emailSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
    const domain = mailDomain.exec(text.slice(at + 1, at + 256))?.[0];
    const local = domain && localPart.exec(text.slice(Math.max(0, at - 64), at))?.[0];
    if (domain && local) spans.push([at - local.length, at + 1 + domain.length]);
  }
  return spans;
}

const urlStart = /[:="']\/\//g;

/** The `user:password` of each URL within `text`. */
function userinfoSpans(text: string): Span[] {
  if (!text.includes('@')) return [];
  return [...text.matchAll(urlStart)]
    .map(({ index }): Span => [index + 3, hostStart(text, index + 3) - 1])
    .filter(([start, end]) => start < end);
}

const halfScrubbedUserinfo = new RegExp(`(?<=[:="']//)[^/?#:]+:[^/?#]{0,256}?(?<!=)${REDACTED}`, 'g');

/** What is left of a `user:password@host` whose end was once removed as an e-mail address. */
function userinfoRemains(text: string): Span[] {
  return [...text.matchAll(halfScrubbedUserinfo)]
    .filter(({ index }) => !startsWithHost(text, index))
    .map(({ 0: remains, index }) => [index, index + remains.length]);
}

function redact(text: string, spans: Span[]): string {
  let result = '';
  let copied = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= copied) result += text.slice(copied, start) + REDACTED;
    copied = Math.max(copied, end);
  }
  return result + text.slice(copied);
}

type Site = Pick<Origin, 'text' | 'host'>;

/** Whether a mention in `rest`, a URL without its origin, is a word that the site puts there for every reader. */
export type RouteWordTest = (origin: Site, rest: string, mention: Mention) => boolean;

// Each test reads the whole URL, so only the first few mentions get one. The others are removed.
const MAX_ROUTE_WORDS = 8;

// The quick look gives up on a text with more layers of percent escapes than this.
const QUICK_ROUNDS = 4;

/** Matches the mark of an e-mail address or of a user before a host, and the escapes of JSON and XML. */
const needsReading = /[@\\]|&(?:#|(?:lt|gt|amp|quot|apos);)/;

/** Replaces what identifies a reader in a URL, at any depth of encoding, and leaves the rest as logged. */
export class Scrubber {
  readonly precheck: ScrubPrecheck;
  private readonly named: NamedValues;

  constructor(
    extraNames: readonly string[],
    private readonly isRouteWord: RouteWordTest = () => false,
  ) {
    const names = [...scrubbedNames, ...extraNames];
    this.named = new NamedValues(names);
    this.precheck = new ScrubPrecheck(names);
  }

  /**
   * Returns the text with `REDACTED` in place of all that identifies a reader. `own` holds the `spellingsOf` the line's
   * own user, address and session id. If `text` is a URL's path and query, `origin` is that URL's origin.
   */
  scrub(text: string, own: readonly string[], origin?: Origin): string {
    if (!this.mayHoldSecret(text, own)) return text;
    const spans = findInLayers(text, {
      delimited: (layer) => this.named.spansIn(layer).concat(userinfoSpans(layer)),
      words: (layer) => emailSpans(layer).concat(this.withoutRouteWords(layer, mentionsIn(layer, own), origin)),
    });
    return redact(text, spans);
  }

  /** Scrubs a text that earlier rules have scrubbed before, by the rules that need nothing else of its line. */
  scrubStored(text: string): string {
    const remains = text.includes(REDACTED) ? findInLayers(text, { delimited: userinfoRemains, words: () => [] }) : [];
    return this.scrub(redact(text, remains), []);
  }

  /** Removes a user's name that is not known, but can be recognised, where it is a whole value or path segment. */
  scrubName(text: string, isName: (word: string) => boolean, origin?: Site): string {
    if (!mayHoldName(text, isName)) return text;
    const words = (layer: string): Span[] =>
      this.withoutRouteWords(
        layer,
        nameSpans(layer, isName).map((span) => ({ span, isJoined: false })),
        origin,
      );
    return redact(text, findInLayers(text, { delimited: () => [], words }));
  }

  private withoutRouteWords(text: string, mentions: readonly Mention[], origin: Site | undefined): Span[] {
    return mentions
      .filter((mention, index) => !origin || index >= MAX_ROUTE_WORDS || !this.isRouteWord(origin, text, mention))
      .map(({ span }) => span);
  }

  /** Most URLs hold nothing to remove, and this finds that out without tracking positions. */
  private mayHoldSecret(text: string, own: readonly string[]): boolean {
    let decoded = text;
    for (let round = 0; ; round++) {
      const next = percentDecode(decoded);
      if (next === decoded) break;
      if (round === QUICK_ROUNDS) return true;
      decoded = next;
    }
    if (needsReading.test(decoded) || this.named.hint.test(decoded)) return true;
    const folded = fold(decoded);
    for (const value of own) if (folded.includes(value)) return true;
    return false;
  }
}
