// What one value of a log's column looks like.
import { isIP } from 'node:net';
import { parse } from 'tldts';
import { parseAddress } from '../addresses.js';

/** An address, perhaps with a port, or a list that starts with one. */
export function isAddress(value: string): boolean {
  const [first = ''] = value.split(',');
  return isIP(first.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')) !== 0;
}

/** An address that only a local network has. */
export function isPrivate(value: string): boolean {
  return ['private', 'loopback', 'linkLocal', 'uniqueLocal'].includes(parseAddress(value)?.range() ?? '');
}

/** A host's name, perhaps with a port. `ann.li` is one by its form, so a name of two labels needs a common ending. */
export function isHost(value: string): boolean {
  const [, name = '', port] = /^((?:[a-z\d_-]+\.)+[a-z]{2,})(:\d+)?$/i.exec(value) ?? [];
  if (name === '') return /^localhost(?::\d+)?$/.test(value);
  const isLong = name.split('.').length > 2 && parse(name).isIcann === true;
  return isLong || port !== undefined || /\.(?:com|org|net|edu|gov|local|internal|test|example)$/i.test(name);
}

/** Words that are run together, as in `JohnSmithsonian` or `maryAnneSmith42`. Each has a vowel. */
function isWords(value: string): boolean {
  const words = /^[A-Z]{0,2}[a-z]+(?:[A-Z]{1,2}[a-z]+)*\d*$/.test(value)
    ? value.replace(/\d+$/, '').split(/(?<=[a-z])(?=[A-Z])/)
    : [''];
  const isWord = (word: string): boolean => /^Mc$|[aeiouy]/i.test(word);
  return words.every(isWord) && words.length <= value.length / 3;
}

/** Letters of both cases, perhaps with digits, that spell no words. */
export function isRandom(value: string): boolean {
  return /^(?=.*[a-z])(?=.+[A-Z])[A-Za-z\d]+$/.test(value) && !isWords(value);
}

/** EZproxy's session ids are random, and have 15 characters or more. */
export function isSessionId(value: string): boolean {
  return value.length >= 15 && value.length <= 128 && isRandom(value);
}

/** A long id of any alphabet, such as a hash. */
export const isOpaque = (value: string): boolean => /^(?=.*\d)(?=.*[a-z])[\w-]{15,}$/i.test(value);

export const isUrl = (value: string): boolean => /^[a-z-]+:\/\//i.test(value);
export const isEmail = (value: string): boolean => /^[^\s@]+@[^\s@]+$/.test(value);
export const isNumber = (value: string): boolean => /^\d+(?:\.\d+)?$/.test(value);

// These have a slash as a product and its version do: a media type, a protocol, and a cache's verdict.
const NO_AGENT =
  /^(?:(?:text|image|audio|video|font|application|multipart)\/|(?:HTTP|TLS|SSL)[\w.]*\/\S*$|[A-Z_]+\/\S*$)/;

export function isAgent(value: string): boolean {
  if (isUrl(value) || NO_AGENT.test(value)) return false;
  return /^[\w .-]+\/v?\d|^[\w.-]+ ?\(|\(compatible|\+http|bot\b|crawler|spider|monitor|check_http|externalhit/i.test(
    value,
  );
}

/** EZproxy's list of groups, which joins them by `+` and nearly always has `Default`. */
export const isGroups = (value: string): boolean => /(?:^|\+)Default(?:\+|$)/i.test(value);

const KINDS_OF_PATRON =
  /^(?:stud|staff|facult|under|grad|post|alum|employ|member|guest|walk|affil|etu|ens|pers|admin)[a-z]*$/i;

/** A value that describes a reader and names none, such as `Student`, `LAW` or `Law+Staff`. */
export function isAttribute(value: string): boolean {
  return /^\p{Lu}[\p{L}_-]*$|^[^@]+\+[^@]+$/u.test(value) || KINDS_OF_PATRON.test(value);
}
