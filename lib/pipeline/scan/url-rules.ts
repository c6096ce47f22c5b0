import type { Catalog } from '../../catalog/catalog.js';
import type { Feed } from '../../config/config.js';
import { assetFilter } from '../../filter/assets.js';
import { type CollectionUse, collectionRules } from '../../filter/collection.js';
import { Scrubber } from '../../url/scrub.js';
import { type Unwrapped, Unwrapper } from '../../url/unwrap.js';
import { routeWords } from './route-words.js';

/** Those of a feed's rules that need only a URL, and so no lake. The scan and `explain` both work by them. */
export interface UrlRules {
  /** The host of a URL that is logged without one, or ''. */
  readonly host: string;
  readonly unwrapper: Unwrapper;
  readonly scrubber: Scrubber;
  readonly isAsset: (url: Unwrapped) => boolean;
  /** Reads a digital collection's URLs. A proxy's feed has none, as the catalogue reads its URLs in the build. */
  readonly collectionUse: ((rest: string, extension: string) => CollectionUse | undefined) | undefined;
}

export function urlRules(feed: Feed, catalog: Catalog): UrlRules {
  const collectionUse = feed.profile === 'collection' ? collectionRules(feed) : undefined;
  return {
    host: feed.host ?? '',
    unwrapper: new Unwrapper(feed.proxyHosts, catalog, feed.profile === 'collection'),
    scrubber: new Scrubber(feed.scrub, routeWords(catalog, collectionUse)),
    isAsset: assetFilter(feed.assets),
    collectionUse,
  };
}
