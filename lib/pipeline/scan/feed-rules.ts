import { memo } from '../../base/memo.js';
import { feedNamed } from '../../config/config.js';
import { assetFilter } from '../../filter/assets.js';
import { botFilter } from '../../filter/bots.js';
import { type CollectionUse, collectionRules } from '../../filter/collection.js';
import { filled } from '../../log/line-parser.js';
import { SpanMemo } from '../../log/span-memo.js';
import { Scrubber } from '../../url/scrub.js';
import { type Unwrapped, Unwrapper } from '../../url/unwrap.js';
import type { Services } from '../services.js';
import { routeWords } from './route-words.js';
import { Visitors } from './visitors.js';

/** A feed's settings, compiled. */
export interface FeedRules {
  readonly name: string;
  readonly host: string;
  readonly unwrapper: Unwrapper;
  readonly scrubber: Scrubber;
  readonly visitors: Visitors;
  readonly isAsset: (url: Unwrapped) => boolean;
  readonly bots: SpanMemo<boolean>;
  readonly isExcludedHost: ((host: string) => boolean) | undefined;
  readonly collectionUse: ((rest: string, extension: string) => CollectionUse | undefined) | undefined;
}

function compile(name: string, { config, catalog, key }: Services): FeedRules {
  const feed = feedNamed(config, name);
  const isBot = botFilter(feed.bots);
  const { hosts } = feed.exclude;
  return {
    name,
    host: feed.host ?? '',
    unwrapper: new Unwrapper(feed.proxyHosts, catalog),
    scrubber: new Scrubber(feed.scrub, routeWords(catalog)),
    visitors: new Visitors(feed, key),
    isAsset: assetFilter(feed.assets),
    bots: new SpanMemo((agent) => isBot(filled(agent))),
    isExcludedHost:
      hosts.length > 0 ? memo((host) => hosts.some((each) => `.${host}`.endsWith(`.${each}`))) : undefined,
    collectionUse: feed.profile === 'collection' ? collectionRules(feed) : undefined,
  };
}

const compiled = new WeakMap<Services['key'], (name: string) => FeedRules>();

/** Compiled once for each opening of a lake, so that what the rules have memoised serves every chunk. */
export function feedRules(name: string, services: Services): FeedRules {
  const rules = compiled.get(services.key) ?? memo((feed) => compile(feed, services));
  compiled.set(services.key, rules);
  return rules(name);
}
