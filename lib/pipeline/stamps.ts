import type { Catalog } from '../catalog/catalog.js';
import { type Config, defaultFeed, type Feed } from '../config/config.js';
import { BUILD_VERSION } from '../lake/build-version.js';
import { type LakeKey, normaliseUser } from '../lake/key.js';
import type { Stamps } from '../lake/manifest.js';
import type { ExclusionStamp } from '../lake/scan-stamps.js';

function scanSettings(feed: Feed): unknown[] {
  const { profile, format, proxyHosts, campus, exclude, assets, bots, scrub, host, item, search } = feed;
  const { logTimezone, statuses, download } = feed;
  // These count only when they are set, so that a lake from before they existed is not taken to be outdated.
  const further = Object.entries({ logTimezone, statuses, download }).filter(([, value]) => value !== undefined);
  return [profile, format, proxyHosts, campus, exclude, assets, bots, scrub, host, item, search, ...further];
}

/** The users and hosts that `build` can exclude. A collection knows its visitors by address, so there only `scan` sees users. */
function excludedByBuild({ profile, exclude }: Feed): string[] {
  const users = profile === 'proxy' ? exclude.users.map((name) => `user ${normaliseUser(name)}`) : [];
  return [...new Set([...users, ...exclude.hosts.map((host) => `host ${host}`)])].sort();
}

function exclusionStamp(feed: Feed, key: LakeKey): ExclusionStamp {
  const exclude = { ...feed.exclude, users: feed.profile === 'proxy' ? [] : feed.exclude.users, hosts: [] };
  return {
    others: key.id('scan', JSON.stringify(scanSettings({ ...feed, exclude }))),
    ids: excludedByBuild(feed).map((each) => key.id('excluded', each).slice(0, 12)),
  };
}

function buildRules(feed: Feed): string {
  const { duplicates, sessions, audit = false } = feed;
  return [duplicates.seconds, duplicates.keep, sessions.mode, sessions.minutes, audit, ...excludedByBuild(feed)].join();
}

/** Hashes the settings that shape stored data, so that a lake can tell which days and logs predate a change in them. */
export function stampsOf(config: Config, catalog: Catalog, key: LakeKey): Stamps {
  // A feed with the default rules is left out, so that adding one asks for no rebuild.
  const rules = config.feeds
    .filter((feed) => buildRules(feed) !== buildRules(defaultFeed(feed.name)))
    .map((feed) => `${feed.name}:${buildRules(feed)}`)
    .sort();
  const excluding = config.feeds.filter((feed) => excludedByBuild(feed).length > 0);
  return {
    build: BUILD_VERSION,
    rules: key.id(
      'rules',
      JSON.stringify([BUILD_VERSION, catalog.fingerprint, rules, config.stopWords ?? [], config.interests]),
    ),
    scans: Object.fromEntries(
      config.feeds.map((feed) => [feed.name, key.id('scan', JSON.stringify(scanSettings(feed)))]),
    ),
    ...(excluding.length > 0 && {
      exclusions: Object.fromEntries(excluding.map((feed) => [feed.name, exclusionStamp(feed, key)])),
    }),
  };
}
