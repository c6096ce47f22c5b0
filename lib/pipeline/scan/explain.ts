import type { Catalog } from '../../catalog/catalog.js';
import type { Feed } from '../../config/config.js';
import { assetFilter } from '../../filter/assets.js';
import { collectionRules } from '../../filter/collection.js';
import { domainOf, siteOf } from '../../url/domains.js';
import { Scrubber } from '../../url/scrub.js';
import { Unwrapper } from '../../url/unwrap.js';

/** What the pipeline would make of a URL. The names are those of `requests`. */
export interface Explanation {
  readonly url: string | null;
  readonly host: string | null;
  readonly domain: string | null;
  readonly site: string | null;
  readonly via_login: boolean;
  readonly asset: boolean;
  readonly database_name: string | null;
  readonly sub_database: string | null;
  readonly action: string | null;
  readonly search_text: string | null;
  readonly item_id: string | null;
  readonly doi: string | null;
  readonly rule: string | null;
}

/** People leave the scheme off when they type a URL. */
function withScheme(text: string): string {
  return /^[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?#]|$)/.test(text) ? `https://${text}` : text;
}

export function explainer(feed: Feed, catalog: Catalog): (typed: string) => Explanation {
  const unwrapper = new Unwrapper(feed.proxyHosts, catalog);
  const scrubber = new Scrubber(feed.scrub);
  const isAsset = assetFilter(feed.assets);
  const collectionUse = feed.profile === 'collection' ? collectionRules(feed) : undefined;
  return (typed) => {
    const unwrapped = unwrapper.unwrap(withScheme(typed.trim()), feed.host ?? '');
    const rest = unwrapped && scrubber.scrub(unwrapped.rest, []);
    const url = unwrapped ? unwrapped.origin.text + rest : null;
    const host = unwrapped?.origin.host ?? null;
    const asset = unwrapped !== undefined && isAsset(unwrapped);
    const tags = url !== null && host !== null ? catalog.tag(url, host) : undefined;
    // An asset is dropped before anything is read from its URL.
    const use =
      asset || rest === undefined ? undefined : collectionUse ? collectionUse(rest, unwrapped?.extension ?? '') : tags;
    const collectionRule = use && `feeds.${feed.name}.${use.action === 'search' ? 'search' : 'item'}`;
    return {
      url,
      host,
      domain: host && domainOf(host),
      site: host && siteOf(host),
      via_login: unwrapped?.viaLogin ?? false,
      asset,
      database_name: tags?.database ?? null,
      sub_database: tags?.subDatabase ?? null,
      action: use?.action ?? null,
      search_text: use?.searchText ?? null,
      item_id: use?.itemId ?? null,
      doi: (use && tags?.doi) ?? null,
      rule: (collectionUse ? collectionRule : use && tags?.rule) ?? null,
    };
  };
}
