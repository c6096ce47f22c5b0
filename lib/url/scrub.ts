import { REDACTED } from '../text/redacted.js';
import { decodeOrKeep, escapedCharacter, percentDecode } from './percent.js';
import { ScrubPrecheck } from './scrub-precheck.js';
import { fold } from './spellings.js';
import type { Origin } from './unwrap.js';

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

// Text that is still encoded after this many rounds is removed unread.
const MAX_DEPTH = 8;

type Span = [start: number, end: number];

/** A text after some rounds of decoding. `origins[i]` is where its character `i` starts in the logged text. */
interface Layer {
  readonly text: string;
  readonly origins: readonly number[] | undefined;
}

function decodeLayer({ text, origins }: Layer): Layer | undefined {
  const next: number[] = [];
  let copied = 0;
  const copyUpTo = (end: number): void => {
    for (; copied < end; copied++) next.push(origins?.[copied] ?? copied);
  };
  const decoded = text.replace(escapedCharacter, (escaped: string, at: number) => {
    const character = decodeOrKeep(escaped);
    copyUpTo(at + character.length);
    copied = at + escaped.length;
    return character;
  });
  if (decoded === text) return undefined;
  copyUpTo(text.length + 1);
  return { text: decoded, origins: next };
}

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

/** Whether `text` from `start` to `end` is all of a parameter's value, but for the spaces that a form leaves around it. */
function isWholeValue(text: string, start: number, end: number): boolean {
  let [from, to] = [start, end];
  while (/[\s+]/.test(text.charAt(from - 1))) from--;
  while (/[\s+]/.test(text.charAt(to))) to++;
  return '="'.includes(text[from - 1] ?? '=') && '&;"#'.includes(text[to] ?? '&');
}

/** Whether `text` from `start` to `end` is a whole value, and not a part of a longer word. */
function standsAlone(text: string, start: number, end: number): boolean {
  const before = text[start - 1] ?? '=';
  const after = text[end] ?? '&';
  if (isWholeValue(text, start, end)) return true;
  // A short name is also a word or a path segment that means something else, so it must be all of a parameter.
  if (end - start < 4) return false;
  if ('="\'/:,|?&;([\\'.includes(before) && '&;"#\'/:,|?)]}@'.includes(after)) return true;
  // Something long with a digit in it, such as an address or a session id, is no word, wherever it stands.
  return end - start >= 7 && /\d/.test(text.slice(start, end)) && !/\d/.test(before + after);
}

function ownSpans(text: string, own: readonly string[]): Span[] {
  const spans: Span[] = [];
  const folded = fold(text);
  for (const value of own) {
    for (let at = folded.indexOf(value); at >= 0; at = folded.indexOf(value, at + value.length)) {
      if (standsAlone(folded, at, at + value.length)) spans.push([at, at + value.length]);
    }
  }
  return spans;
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

/** Whether the part of `rest`, a URL without its origin, is a word that the site puts there for every reader. */
export type RouteWordTest = (origin: Origin, rest: string, start: number, end: number) => boolean;

/** Replaces what identifies a reader in a URL, at any depth of encoding, and leaves the rest as logged. */
export class Scrubber {
  readonly precheck: ScrubPrecheck;
  private readonly parameter: RegExp;
  private readonly member: RegExp;
  private readonly suspect: RegExp;

  constructor(
    extraNames: readonly string[],
    private readonly isRouteWord: RouteWordTest = () => false,
  ) {
    const names = [...scrubbedNames, ...extraNames].map((name) => name.replace(/[^\w]/g, '\\$&')).join('|');
    // A parameter after `;` is a path's, and ends where the path does.
    const values = `;jsessionid=([^?&;/#]+)|(?<!&amp);(?:${names})=([^?&;#]+)|[?&;=/,|#](?:${names})=([^&]+)`;
    this.parameter = new RegExp(values, 'gid');
    this.member = new RegExp(
      `["'](?:${names})\\\\?["'][ +]{0,9}:[ +]{0,9}(?:\\\\?"([^"\\\\]+)|'([^']+)|([\\w.-]+))`,
      'gid',
    );
    this.precheck = new ScrubPrecheck([...scrubbedNames, ...extraNames]);
    this.suspect = new RegExp(`(?:${names})[="'\\\\]|@`, 'i');
  }

  /**
   * Returns the text with `REDACTED` in place of all that identifies a reader. `own` holds the `spellingsOf` the line's
   * own user, address and session id. If `text` is a URL's path and query, `origin` is that URL's origin.
   */
  scrub(text: string, own: readonly string[], origin?: Origin): string {
    if (!this.mayHoldSecret(text, own)) return text;
    const spans: Span[] = [];
    const add = ({ origins }: Layer, found: Span[]): void => {
      for (const [start, end] of found) spans.push([origins?.[start] ?? start, origins?.[end] ?? end]);
    };
    let layer: Layer = { text, origins: undefined };
    for (let depth = 0; ; depth++) {
      add(layer, this.namedSpans(layer.text));
      const next = decodeLayer(layer);
      if (!next) break;
      if (depth === MAX_DEPTH) {
        add(layer, [[layer.text.search(escapedCharacter), layer.text.length]]);
        break;
      }
      layer = next;
    }
    add(layer, emailSpans(layer.text));
    const decoded = layer.text;
    add(
      layer,
      ownSpans(decoded, own).filter(([start, end]) => !origin || !this.isRouteWord(origin, decoded, start, end)),
    );
    return redact(text, spans);
  }

  /** Most URLs hold nothing to remove, and this finds that out without tracking positions. */
  private mayHoldSecret(text: string, own: readonly string[]): boolean {
    let decoded = text;
    for (let depth = 0; ; depth++) {
      const next = percentDecode(decoded);
      if (next === decoded) break;
      if (depth === MAX_DEPTH) return true;
      decoded = next;
    }
    if (this.suspect.test(decoded)) return true;
    const folded = fold(decoded);
    for (const value of own) if (folded.includes(value)) return true;
    return false;
  }

  private namedSpans(text: string): Span[] {
    const matches = [...text.matchAll(this.parameter), ...text.matchAll(this.member)];
    return matches.flatMap(({ indices }) => indices?.slice(1).filter((span) => span !== undefined) ?? []);
  }
}
