import { printable } from '../../text/printable.js';
import { REDACTED } from '../../text/redacted.js';
import type { Vendor } from './vendor.js';

const MAX_QUOTED = 300;
const MAX_SEARCHED = 20_000;
/** A shorter credential is hidden only as a whole word, or the customer 20 would take a part of every year with it. */
const SURE_LENGTH = 5;
const ADDRESS = /https?(?::|%(?:25)*3a)\S+|\S*(?:customer_id|requestor_id|api_key|begin_date)(?:=|%(?:25)*3d)\S*/gi;

/** Matches a character as it is, percent-encoded any number of times, or escaped for JSON or HTML. */
function spellingsOf(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  const encoded = [...Buffer.from(character)].map((byte) => `%(?:25)*${byte.toString(16).padStart(2, '0')}`).join('');
  const escaped = /[\p{L}\d]/u.test(character) ? '' : '|&#?\\w+;';
  const swapped = /[ +]/.test(character) ? '|[ +]|%20' : '';
  return `(?:${encoded}|\\\\u0*${hex}${escaped}${swapped}|\\\\?\\u{${hex}})`;
}

function patternOf(secret: string): string {
  const spelled = [...secret].map(spellingsOf).join('');
  return secret.length >= SURE_LENGTH ? spelled : `(?<=^|[^a-z\\d]|%[\\da-f]{2})${spelled}(?![a-z\\d])`;
}

/** Takes a vendor's credentials, and any URL, out of text that came from its server. */
export class Secrets {
  readonly #pattern: RegExp;

  constructor({ customerId, requestorId, apiKey, url }: Vendor) {
    const inUrl = [...new URL(url).searchParams].flatMap(([name, value]) => (name === 'platform' ? [] : value));
    const secrets = [customerId, requestorId, apiKey, ...inUrl].flatMap((secret) => secret || []);
    const longestFirst = secrets.sort((a, b) => b.length - a.length);
    this.#pattern = new RegExp(longestFirst.map(patternOf).join('|'), 'giu');
  }

  hide(text: string): string {
    const words = text.slice(0, MAX_SEARCHED).replace(this.#pattern, REDACTED);
    return words.replace(/\S+/g, (word) => (word.length > MAX_QUOTED ? REDACTED : word.replace(ADDRESS, REDACTED)));
  }

  /** The text as one short line that is safe to show. It is cut last, so that no half of a credential is left. */
  quote(text: string): string {
    const line = this.hide(text).replace(/\s+/g, ' ').trim();
    return printable(line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED)}…` : line);
  }
}
