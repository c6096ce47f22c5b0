/** What the catalogue can tell about a host whose dots were turned into hyphens. */
export interface KnownHosts {
  knowsDomain(domain: string): boolean;
  knowsHost(host: string): boolean;
}

const hostedProxy = /\.[^.]+\.(?:idm\.oclc\.org|proxy\.openathens\.net)$/;

// The most words of a hyphenated host for which every spelling is tried. Each further word doubles their number.
const MAX_WORDS = 7;

function spellings([first = '', ...rest]: readonly string[]): string[] {
  return rest.length === 0 ? [first] : spellings(rest).flatMap((tail) => [`${first}.${tail}`, `${first}-${tail}`]);
}

/**
 * Turns a proxy's `www-jstor-org` back into `www.jstor.org`. A hyphen stays a hyphen where that gives the longest name
 * that the catalogue knows.
 */
function restoreDots(label: string, known: KnownHosts): string {
  const words = label.split(/(?<!-)-(?!-)/).map((word) => word.replace(/(?<!^xn)--/g, '-'));
  for (let from = Math.max(0, words.length - MAX_WORDS); from < words.length - 1; from++) {
    const name = spellings(words.slice(from)).find((each) => known.knowsHost(each) || known.knowsDomain(each));
    if (name) return [...words.slice(0, from), name].join('.');
  }
  return words.join('.');
}

function withoutSuffix(host: string, proxyHosts: readonly string[]): string | undefined {
  const suffixes = proxyHosts.filter((proxy) => host.endsWith(`.${proxy}`)).map((proxy) => proxy.length + 1);
  const length = Math.max(hostedProxy.exec(host)?.[0].length ?? 0, ...suffixes);
  return length > 0 ? host.slice(0, -length) : undefined;
}

/** The vendor's host behind a host that a proxy rewrote. Any other host comes back as it is. */
export function vendorHost(host: string, proxyHosts: readonly string[], known: KnownHosts): string {
  const inner = proxyHosts.includes(host) ? undefined : withoutSuffix(host, proxyHosts)?.replace(/^(?:p\d+|0)-/, '');
  // One plain label, such as `login`, is a name of the proxy itself.
  if (!inner || !/[.-]/.test(inner)) return host;
  return vendorHost(inner.includes('.') ? inner : restoreDots(inner, known), proxyHosts, known);
}
