// Some proxies, such as BiblioPAM, put the vendor's origin in the path: /https/www.jstor.org/stable/1001.
import { parse } from 'tldts';
import { type Block, encode } from '../log/block.js';
import { domainOf } from './domains.js';
import type { KnownHosts } from './proxy-hosts.js';

const HTTP = encode('http').getInt32(0, true);
const wrapper = /^\/(https?)\/((?:[\w-]{1,63}\.){1,10}[a-z][\w-]{1,62})(:\d{1,5})?(?=(\/)|[?#]|$)/i;

/** More than the longest start of a path that can be a wrapper. */
const MAX_WRAPPER_BYTES = 720;

export interface WrappedOrigin {
  /** As in `https://www.jstor.org:443`. */
  readonly text: string;
  /** How many bytes of the path stand for it. */
  readonly length: number;
}

export function isVendor(host: string, known: KnownHosts): boolean {
  return known.knowsHost(host) || known.knowsDomain(domainOf(host));
}

/** Whether the path at `start` begins like a wrapper. It is a quick first test, which every line takes. */
export function mayWrapOrigin({ view }: Block, start: number, end: number): boolean {
  return start + 6 < end && view.getInt32(start + 1, true) === HTTP;
}

/**
 * The origin at the start of a path. A file's name, as in `/http/index.html` or `/https/readme.md`, is none: a host that
 * the catalogue does not know must end in a real top-level domain, and have a path after it.
 */
export function wrappedOrigin(block: Block, start: number, end: number, known: KnownHosts): WrappedOrigin | undefined {
  const match = wrapper.exec(block.text(start, Math.min(end, start + MAX_WRAPPER_BYTES)));
  if (!match) return undefined;
  const [whole, scheme, host = '', port = '', slash] = match;
  const isHost = isVendor(host.toLowerCase(), known) || ((slash || port) && parse(host).isIcann);
  return isHost ? { text: `${scheme}://${host}${port}`, length: whole.length } : undefined;
}
