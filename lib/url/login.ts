import { type Block, encode } from '../log/block.js';
import { percentDecode } from './percent.js';
import { hostStart } from './userinfo.js';

const absolute = /^(?:https?|ftp):\/\/[^\s/?#]/i;
const loginPath = /^\/(?:login(?:[/;][^?]*)?|(?:connect\/?|wamvalidate)(?:;[^?]*)?)\?/i;
// Many sites have a page `/form`, so only EZproxy's own parameter makes it a login link.
const formPath = /^\/form\?(?:[^#]*&(?:amp;)?)?qurl=/i;
const targetParameter = /[?&](?:amp;)?(q?)url=/i;

/** Decodes a URL from EZproxy's own spelling of base64. */
function decodeEzp(text: string): string {
  const base64 = percentDecode(text.slice('ezp.2'.length)).replace(/&.*/s, '');
  return Buffer.from(base64.replaceAll('.', '/').replaceAll('-', '='), 'base64').toString();
}

function asUrl(value: string): string | undefined {
  let url = value;
  if (!absolute.test(url)) {
    url = /^ezp\.2/i.test(value) ? decodeEzp(value) : value.replace(/^(?:%20|[ +])+/, '');
    for (let round = 0; round < 3 && !absolute.test(url); round++) url = percentDecode(url);
    if (!absolute.test(url)) return undefined;
  }
  // No request holds a control character, so one that decoding brought out goes back to its escape.
  return /[^ -~]/.test(url) ? url.replace(/\p{Cc}/gu, encodeURIComponent) : url;
}

/** A parameter's value, from the text that starts with it. An `&` in the password of a URL does not end it. */
function upToAmpersand(text: string): string {
  const end = text.indexOf('&', absolute.test(text) ? hostStart(text, text.indexOf('//') + 2) : 0);
  return end < 0 ? text : text.slice(0, end);
}

function fourLetters(view: DataView, at: number): number {
  return view.getInt32(at, true) | 0x20202020;
}

const [LOGIN, CONNECT, WAM, REDIRECTOR, FORM] = ['logi', 'conn', 'wamv', 'redi', 'form'].map((word) =>
  fourLetters(encode(word), 0),
);

/**
 * Whether the path at `start` begins like a login link's. It is a quick first test, which every line takes and nearly
 * all fail.
 */
export function mayBeLogin({ view, bytes }: Block, start: number): boolean {
  const word = start + 5 <= bytes.length ? fourLetters(view, start + 1) : 0;
  return word === LOGIN || word === CONNECT || word === WAM || word === REDIRECTOR || word === FORM;
}

/** The absolute URL that a proxy's login link leads to. `rest` is the link's path and query. */
export function loginTarget(rest: string): string | undefined {
  if (!loginPath.test(rest) && !formPath.test(rest)) return undefined;
  const parameter = targetParameter.exec(rest);
  if (!parameter) return undefined;
  const value = rest.slice(parameter.index + parameter[0].length);
  return parameter[1] ? asUrl(percentDecode(upToAmpersand(value))) : asUrl(value)?.replace(/&amp;/gi, '&');
}

/** The absolute URL that a link to OpenAthens's redirector leads to. `rest` is the link's path and query. */
export function redirectorTarget(rest: string): string | undefined {
  const parameter = /^\/redirector\//i.test(rest) ? targetParameter.exec(rest) : null;
  return parameter ? asUrl(percentDecode(upToAmpersand(rest.slice(parameter.index + parameter[0].length)))) : undefined;
}
