import type { Catalog } from '../catalog/catalog.js';
import { type Config, defaultFeed, type Feed } from '../config/config.js';
import { BUILD_VERSION } from '../lake/build-version.js';
import type { LakeKey } from '../lake/key.js';
import type { Stamps } from '../lake/manifest.js';

function scanSettings(feed: Feed): unknown[] {
  const { profile, format, proxyHosts, campus, exclude, assets, bots, scrub, host, item, search } = feed;
  const { logTimezone, statuses, download } = feed;
  // These count only when they are set, so that a lake from before they existed is not taken to be outdated.
  const further = Object.entries({ logTimezone, statuses, download }).filter(([, value]) => value !== undefined);
  return [profile, format, proxyHosts, campus, exclude, assets, bots, scrub, host, item, search, ...further];
}

function buildRules({ duplicates, sessions }: Feed): string {
  return [duplicates.seconds, duplicates.keep, sessions.mode, sessions.minutes].join();
}

/** Hashes the settings that shape stored data, so that a lake can tell which days and logs predate a change in them. */
export function stampsOf(config: Config, catalog: Catalog, key: LakeKey): Stamps {
  // A feed with the default rules is left out, so that adding one asks for no rebuild.
  const rules = config.feeds
    .filter((feed) => buildRules(feed) !== buildRules(defaultFeed(feed.name)))
    .map((feed) => `${feed.name}:${buildRules(feed)}`)
    .sort();
  return {
    build: BUILD_VERSION,
    rules: key.id(
      'rules',
      JSON.stringify([BUILD_VERSION, catalog.fingerprint, rules, config.stopWords ?? [], config.interests]),
    ),
    scans: Object.fromEntries(
      config.feeds.map((feed) => [feed.name, key.id('scan', JSON.stringify(scanSettings(feed)))]),
    ),
  };
}
