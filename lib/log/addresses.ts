import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Network = readonly [Address, number];

const OCTET = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4 = new RegExp(`^${Array(4).fill(OCTET).join('\\.')}$`);

/**
 * Parses an IPv4 address in its usual spelling. Most addresses are, and need none of the library's care for octal and
 * hex.
 */
export function plainIpv4(text: string): Address | undefined {
  const octets = IPV4.exec(text);
  return octets ? new ipaddr.IPv4([1, 2, 3, 4].map((group) => Number(octets[group]) | 0)) : undefined;
}

/** Parses an address as servers log it: perhaps with a port, brackets or a zone, or as IPv4 within IPv6. */
export function parseAddress(logged: string): Address | undefined {
  const plain = plainIpv4(logged);
  if (plain) return plain;
  const text = logged.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2').replace(/%.*/, '');
  return ipaddr.IPv4.isValidFourPartDecimal(text) || ipaddr.IPv6.isValid(text) ? ipaddr.process(text) : undefined;
}

/** Parses a network such as `192.0.2.0/24`, or a single address. */
export function parseNetwork(text: string): Network | undefined {
  const [, host = '', prefix] = /^([^/]*)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = parseAddress(host);
  if (!address) return undefined;
  const width = address.kind() === 'ipv4' ? 32 : 128;
  const mapped = width === 32 && host.includes(':');
  const bits = prefix === undefined ? width : Number(prefix) - (mapped ? 96 : 0);
  return bits >= 0 && bits <= width ? [address, bits] : undefined;
}

export function networkFilter(texts: readonly string[]): (address: Address) => boolean {
  const networks = texts.map(parseNetwork).filter((network) => network !== undefined);
  return (address) => networks.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));
}
