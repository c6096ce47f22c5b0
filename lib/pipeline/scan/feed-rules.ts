import { memo } from '../../base/memo.js';
import { feedNamed } from '../../config/config.js';
import { botFilter } from '../../filter/bots.js';
import { filled } from '../../log/line-parser.js';
import { SpanMemo } from '../../log/span-memo.js';
import type { Services } from '../services.js';
import { type UrlRules, urlRules } from './url-rules.js';
import { Visitors } from './visitors.js';

/** A feed's settings, compiled: the rules for its URLs, and those that need the rest of a line. */
export interface FeedRules extends UrlRules {
  readonly visitors: Visitors;
  /** Whether a user agent is a bot's. */
  readonly bots: SpanMemo<boolean>;
  /** The statuses of a request that was served. A collection keeps no others. */
  readonly servedStatuses: readonly number[];
  readonly isExcludedHost: ((host: string) => boolean) | undefined;
}

function compile(name: string, { config, catalog, key }: Services): FeedRules {
  const feed = feedNamed(config, name);
  const isBot = botFilter(feed.bots);
  const { hosts } = feed.exclude;
  return {
    ...urlRules(feed, catalog),
    visitors: new Visitors(feed, key),
    bots: new SpanMemo((agent) => isBot(filled(agent))),
    servedStatuses: feed.profile === 'collection' ? (feed.statuses ?? [200]) : [200, 206, 304],
    isExcludedHost:
      hosts.length > 0 ? memo((host) => hosts.some((each) => `.${host}`.endsWith(`.${each}`))) : undefined,
  };
}

const compiled = new WeakMap<Services['key'], (name: string) => FeedRules>();

/** Compiled once for each opening of a lake, so that what the rules have memoised serves every chunk. */
export function feedRules(name: string, services: Services): FeedRules {
  const rules = compiled.get(services.key) ?? memo((feed) => compile(feed, services));
  compiled.set(services.key, rules);
  return rules(name);
}
