import { parse } from 'tldts';
import { memo } from '../base/memo.js';

/** The registered domain by the public suffix list. An address, or a host that has none, stands for itself. */
export const domainOf: (host: string) => string = memo(
  (host) => parse(host, { extractHostname: false, validateHostname: false }).domain ?? host,
);

/** The host without `www.` and its last label: `www.businesstimes.com.sg` is `businesstimes.com`. */
export const siteOf: (host: string) => string | null = memo((host) => {
  if (parse(host).isIp) return host.replace(/[^a-z0-9.-]/g, '') || null;
  const site = host.replace(/^www\./, '').replace(/\.[^.]*$/, '');
  return site.replace(/[^a-z0-9.-]/g, '') || null;
});
