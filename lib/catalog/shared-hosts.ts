// Stanzas often list hosts that a vendor's pages merely use. Their traffic is that of many databases, or of none.
import { parse } from 'tldts';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Domains in which no host is one database's: proxies, link resolvers, and public libraries of scripts and fonts. */
const NOBODYS = words(`
  idm.oclc.org openathens.net
  doi.org handle.net purl.org n2t.net crossref.org orcid.org bit.ly t.co tinyurl.com
  serialssolutions.com libkey.io resolver.ebscohost.com openurl.ebsco.com linker.worldcat.org sfx.exlibrisgroup.com
  jsdelivr.net unpkg.com cdnjs.cloudflare.com bootstrapcdn.com jquery.com gstatic.com ajax.googleapis.com
  fonts.googleapis.com maps.googleapis.com accounts.google.com apis.google.com docs.google.com drive.google.com
  recaptcha.net bing.com duckduckgo.com search.yahoo.com`);

/**
 * Names that many tenants share, beyond those in the public suffix list. A tenant's own host below one, such as a
 * vendor's bucket, can be a stanza's.
 */
const SHARED = new Set(
  words(`
  amazonaws.com windows.net core.windows.net blob.core.windows.net azure.com azureedge.net azurefd.net cloudapp.net
  googleapis.com storage.googleapis.com googleusercontent.com digitaloceanspaces.com rackcdn.com cloudflare.com
  akamai.net akamaihd.net akamaized.net edgekey.net edgesuite.net fastly.net llnwd.net b-cdn.net
  yahoo.com baidu.com youtube.com vimeo.com player.vimeo.com facebook.com twitter.com wordpress.com
  exlibrisgroup.com hosted.exlibrisgroup.com alma.exlibrisgroup.com`),
);
const SHARED_FAMILIES = /^(?:(?:google|yandex)(?:\.com?)?\.[a-z]+|(?:s3[.-])?[a-z]{2}-[a-z]+-\d\.amazonaws\.com)$/;

export const isWithin = (host: string, domain: string): boolean => host === domain || host.endsWith(`.${domain}`);

/** Whether no stanza can have a host, however it names it. `proxyHosts` are the library's own proxies. */
export function isNobodys(host: string, proxyHosts: readonly string[]): boolean {
  return [...NOBODYS, ...proxyHosts].some((domain) => isWithin(host, domain));
}

/** Whether a host or a domain, with or without `www.`, is that of a cloud, a CDN or a search engine as a whole. */
export function isShared(name: string): boolean {
  const bare = name.replace(/^www\./, '');
  const { isPrivate, domain } = parse(bare, { allowPrivateDomains: true });
  return SHARED.has(bare) || SHARED_FAMILIES.test(bare) || (isPrivate === true && domain === null);
}
