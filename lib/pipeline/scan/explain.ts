import type { Catalog } from '../../catalog/catalog.js';
import { NO_TAGS, type TagColumns, type Tags, tagColumnsOf, withoutAction } from '../../catalog/tags.js';
import type { Feed } from '../../config/config.js';
import { domainOf, siteOf } from '../../url/domains.js';
import type { Unwrapped } from '../../url/unwrap.js';
import { urlRules } from './url-rules.js';

/** What the pipeline would make of a URL. The names are those of `requests`. */
export interface Explanation extends TagColumns {
  readonly url: string | null;
  readonly host: string | null;
  readonly domain: string | null;
  readonly site: string | null;
  readonly via_login: boolean;
  readonly asset: boolean;
  readonly rule: string | null;
}

/** People leave the scheme off when they type a URL. */
function withScheme(text: string): string {
  return /^[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?#]|$)/.test(text) ? `https://${text}` : text;
}

export function explainer(feed: Feed, catalog: Catalog): (typed: string) => Explanation {
  const rules = urlRules(feed, catalog);

  function tagsOf(url: Unwrapped, scrubbedRest: string): Tags {
    const { text, host } = url.origin;
    const tags = host === null ? NO_TAGS : catalog.tag(text + scrubbedRest, host);
    // The scan drops an asset, and a collection's other pages, before anything is read from their URLs.
    const dropped = withoutAction(tags.database, tags.subDatabase, null);
    if (rules.isAsset(url)) return dropped;
    if (!rules.collectionUse) return tags;
    const use = rules.collectionUse(scrubbedRest, url.extension);
    if (!use) return dropped;
    return { ...tags, ...use, rule: `feeds.${feed.name}.${use.action === 'search' ? 'search' : 'item'}` };
  }

  return (typed) => {
    const url = rules.unwrapper.unwrap(withScheme(typed.trim()), rules.host);
    const rest = url ? rules.scrubber.scrub(url.rest, []) : '';
    const host = url?.origin.host ?? null;
    const tags = url ? tagsOf(url, rest) : NO_TAGS;
    return {
      url: url ? url.origin.text + rest : null,
      host,
      domain: host && domainOf(host),
      site: host && siteOf(host),
      via_login: url?.viaLogin ?? false,
      asset: url !== undefined && rules.isAsset(url),
      ...tagColumnsOf(tags),
      rule: tags.rule,
    };
  };
}
