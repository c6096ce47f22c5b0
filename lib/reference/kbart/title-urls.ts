import { memo } from '../../base/memo.js';
import { catalogWith } from '../../catalog/built-in.js';
import { isNobodys } from '../../catalog/shared-hosts.js';
import type { Config } from '../../config/config.js';
import { Unwrapper } from '../../url/unwrap.js';

/** What a title's URL tells. */
export interface TitlePlace {
  readonly database: string | null;
  readonly titleKey: string | null;
  /** Whether it leads to some platform, known or not. A DOI or a link resolver leads to any. */
  readonly isOnPlatform: boolean;
}

export type PlaceFinder = (titleUrl: string) => TitlePlace;

const NOWHERE: TitlePlace = { database: null, titleKey: null, isOnPlatform: false };

export const looksLikeUrl = (cell: string): boolean =>
  /^(?:https?:\/\/|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:\/|$))/i.test(cell);

/** Reads titles' URLs by a lake's catalogue. */
export function placeFinder(config: Config): PlaceFinder {
  const catalog = catalogWith(config.catalog);
  const proxies = config.feeds.flatMap(({ proxyHosts }) => proxyHosts);
  // Without the names of proxies, any host's login link is unwrapped. With them, their rewritten hosts are.
  const [anyProxy, ownProxies] = [new Unwrapper([], catalog), new Unwrapper(proxies, catalog)];
  const isResolver = memo((host) => isNobodys(host, proxies));
  return (titleUrl) => {
    if (!looksLikeUrl(titleUrl)) return NOWHERE;
    let url = anyProxy.unwrap(/^https?:/i.test(titleUrl) ? titleUrl : `https://${titleUrl}`, '');
    if (url && proxies.length > 0) url = ownProxies.unwrap(url.origin.text + url.rest, '');
    const host = url?.origin.host;
    if (!url || !host || isResolver(host)) return NOWHERE;
    const { database, titleKey } = catalog.tag(url.origin.text + url.rest, host);
    return { database, titleKey: database === null ? null : titleKey, isOnPlatform: true };
  };
}
