// The first version of the scrubbing rules took a user for the host if the password held `&`, `/`, `?` or `#`. It
// stored `https://jsmith:pa&ss@example.org/a` as `https://jsmithpa&REDACTED/a`, with the host `jsmith`.
import { REDACTED } from '../text/redacted.js';

/** A stored URL in its parts. `rest` is a path and query, unless `host` is really a user. */
export interface StoredUrl {
  readonly scheme: string;
  readonly origin: string;
  readonly host: string | null;
  readonly rest: string;
}

// The rule for e-mail addresses mostly took the password's end, the `@` and the real host together.
const passwordEnd = new RegExp(`@|(?<!=)${REDACTED}`);

export function splitStored(url: string, host: string | null): StoredUrl {
  const scheme = /^[a-z][a-z\d+.-]*:\/\//.exec(url)?.[0] ?? '';
  const name = host ?? REDACTED;
  if (scheme === '' || !url.startsWith(name, scheme.length)) return { scheme, origin: '', host, rest: url };
  const port = /^:\d+/.exec(url.slice(scheme.length + name.length))?.[0] ?? '';
  const origin = scheme + name + port;
  return { scheme, origin, host, rest: url.slice(origin.length) };
}

/** Whether what follows the host can only be the remains of a password. */
export function hostIsUser({ origin, host, rest }: StoredUrl): boolean {
  if (origin === '' || host === null || /^(?:[/?]|$)/.test(rest)) return false;
  if (!host.includes('.')) return /^\w/.test(rest) || passwordEnd.test(rest);
  return !/^(?:[%;]|&[\w;.-]+=)/.test(rest) && passwordEnd.test(rest);
}

/** The URL without the user that was taken for its host, and without the password. Its real host may be lost. */
export function withoutUser({ scheme, rest }: StoredUrl): string {
  const end = rest.search(passwordEnd);
  if (end < 0) return scheme + REDACTED;
  const [, authority = '', path = ''] = /^([^/?]*)(.*)/s.exec(rest.slice(end)) ?? [];
  const host = /@([\w.:-]+)$/.exec(authority)?.[1];
  return scheme + (host && !host.includes(REDACTED) ? host : REDACTED) + path;
}
