import { UsageError } from '../base/errors.js';
import type { Config, Feed } from '../config/config.js';
import { jsonText, parseJson, readJson } from '../store/json.js';
import type { Store } from '../store/store.js';
import type { LakeKey } from './key.js';
import { layout } from './layout.js';
import type { ExclusionStamp } from './scan-stamps.js';

/** Raise this whenever an older Carrel could misread what a newer one writes. */
export const LAKE_FORMAT = 2;

/** Hashes of the settings, by the command that applies a change in them to stored data. */
export interface Stamps {
  /** The version of `build`, which `rules` covers too. A lake of format 1 has none. */
  readonly build?: number;
  /** The hash of the catalogue and the rules that `build` follows. `rebuild` applies a change in them. */
  readonly rules: string;
  /** By feed, the hash of the settings that `scan` follows. `ingest --again` applies a change in them. */
  readonly scans: Readonly<Record<string, string>>;
  /** For the feeds that exclude users or hosts. To add one of those needs only a `rebuild`. */
  readonly exclusions?: Readonly<Record<string, ExclusionStamp>>;
}

/** `lake.json`: what is fixed for a lake's life, and the config that was last used on it. */
export interface Manifest {
  readonly format: number;
  readonly timezone: string;
  /** A hash by which a wrong key is recognised. */
  readonly keyCheck: string;
  /** The config without `exclude`, `campus` and `alerts`, which name users and addresses. */
  readonly config: Config;
  /** The whole config, encrypted with the lake's key. */
  readonly sealedConfig: string;
  /** The config's file, relative to the lake. */
  readonly origin?: string;
  readonly stamps: Stamps;
}

function checkFormat(manifest: Manifest): Manifest {
  if (manifest.format > LAKE_FORMAT) {
    throw new UsageError(
      `This lake has format ${manifest.format}, and this Carrel reads formats up to ${LAKE_FORMAT}. Upgrade Carrel.`,
    );
  }
  return manifest;
}

export async function readManifest(lake: Store): Promise<Manifest | undefined> {
  const manifest = await readJson<Manifest>(lake, layout.manifest);
  return manifest && checkFormat(manifest);
}

export function checkKey(manifest: Manifest, key: LakeKey): void {
  if (manifest.keyCheck === key.id('check', '')) return;
  throw new UsageError(
    'This lake was made with another pseudonym key, and a second key would count each reader twice. ' +
      'Use the first key, or start a new lake.',
  );
}

function sameZone(a: string, b: string): boolean {
  const canonical = (timeZone: string): string =>
    new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  return a === b || canonical(a) === canonical(b);
}

export function checkZone(manifest: Manifest, config: Config): void {
  if (sameZone(manifest.timezone, config.timezone)) return;
  throw new UsageError(
    `timezone: this lake's days are cut in ${manifest.timezone}, and the config says ${config.timezone}. ` +
      `Set timezone: ${manifest.timezone}, or start a new lake.`,
  );
}

export function rememberedConfig(manifest: Manifest, key: LakeKey): Config {
  checkKey(manifest, key);
  return JSON.parse(key.unseal(manifest.sealedConfig));
}

function withoutPeople(config: Config): Config {
  const blank = (feed: Feed): Feed => ({ ...feed, campus: [], exclude: { ...feed.exclude, users: [], networks: [] } });
  const [first, ...others] = config.feeds;
  return { ...config, alerts: undefined, refresh: undefined, feeds: [blank(first), ...others.map(blank)] };
}

/**
 * Makes the lake if it is new, refuses another key or time zone, and remembers the config. Every writer calls this
 * first, so it is also what gives an older lake today's format.
 */
export async function remember(
  lake: Store,
  key: LakeKey,
  { config, stamps, origin }: Pick<Manifest, 'config' | 'stamps' | 'origin'>,
): Promise<void> {
  for (;;) {
    const document = await lake.read(layout.manifest);
    const known = document && checkFormat(parseJson<Manifest>(layout.manifest, document.body));
    if (known) {
      const before = [rememberedConfig(known, key), known.stamps, known.origin];
      checkZone(known, config);
      if (known.format === LAKE_FORMAT && jsonText(before) === jsonText([config, stamps, origin])) return;
    }
    const manifest: Manifest = {
      format: LAKE_FORMAT,
      timezone: known?.timezone ?? config.timezone,
      keyCheck: key.id('check', ''),
      config: withoutPeople(config),
      sealedConfig: key.seal(JSON.stringify(config)),
      origin,
      stamps,
    };
    if (await lake.replace(layout.manifest, `${JSON.stringify(manifest, null, 2)}\n`, document?.tag)) return;
  }
}
