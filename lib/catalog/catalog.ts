import { createHash } from 'node:crypto';
import { memo } from '../base/memo.js';
import { Block } from '../log/block.js';
import type { CatalogData, OwnCatalog } from './data.js';
import { Layers } from './layers.js';
import { compilePattern, MAX_MATCHED_LENGTH } from './pattern.js';
import { Platform } from './platform.js';
import { NO_TAGS, type Tags } from './tags.js';
import { type Target, targetAt } from './target.js';

export type { Action, CatalogData } from './data.js';
export type { Tags } from './tags.js';

/** Raise this when the same rules would tag a URL differently, lib/text included, so that stored days are rebuilt. */
const MATCHER_VERSION = 5;

export type Tagger = (target: Target) => Tags;

const untagged: Tagger = () => NO_TAGS;

/** The part of a catalogue that bears on tags, or `undefined` if that is empty. */
function withoutNaming({ naming: _, ...rest }: CatalogData): object | undefined {
  return Object.values(rest).some((part) => Object.keys(part).length > 0) ? rest : undefined;
}

/** Names the database, the action and the item of a URL. A platform's patterns are compiled when it is first seen. */
export class Catalog {
  readonly #layers: Layers;
  readonly #platforms = new Map<string, Platform>();
  readonly #taggerOf = memo((host) => this.#compileHost(host.endsWith('.') ? host.slice(0, -1) : host));
  #fingerprint: string | undefined;

  constructor(
    private readonly builtIn: CatalogData,
    private readonly own?: OwnCatalog,
  ) {
    this.#layers = new Layers(builtIn, own);
  }

  /** Changes when a rule or the matcher does, and not when a rule only moves to another line or an alias changes. */
  get fingerprint(): string {
    this.#fingerprint ??= createHash('sha256')
      .update(
        JSON.stringify([MATCHER_VERSION, withoutNaming(this.builtIn), this.own && withoutNaming(this.own)]).replace(
          /\{"at":"(?:[^"\\]|\\.)*"/g,
          '{',
        ),
      )
      .digest('hex')
      .slice(0, 16);
    return this.#fingerprint;
  }

  /** Whether an entry claims this registered domain, or any host under it. */
  knowsDomain(registeredDomain: string): boolean {
    return this.#layers.knowsDomain(registeredDomain);
  }

  /** Whether an entry names exactly this host. */
  knowsHost(host: string): boolean {
    return this.#layers.knowsHost(host);
  }

  /** Whether the host serves adverts, trackers or fonts, and so is left without a database on purpose. */
  ignores(host: string): boolean {
    return this.#taggerOf(host) === untagged;
  }

  /** The database of a host's home page. */
  databaseOn(host: string): string | null {
    return this.tag(`https://${host}/`, host).database;
  }

  /** `url` is unwrapped and scrubbed, and `host` is its host in lower case. Any text is safe. */
  tag(url: string, host: string): Tags {
    const block = Block.of(url);
    return this.#taggerOf(host)(targetAt(block, 0, block.bytes.length));
  }

  /** `tag` for the URLs of one host. */
  taggerOn(host: string): Tagger {
    return this.#taggerOf(host);
  }

  #platform(database: string | null, taken?: string): Platform {
    const key = JSON.stringify([database, taken]);
    const platform = this.#platforms.get(key) ?? new Platform(database, this.#layers.schemesOf(database, taken));
    this.#platforms.set(key, platform);
    return platform;
  }

  #compileHost(host: string): Tagger {
    if (host.length > MAX_MATCHED_LENGTH) return untagged;
    const claims = this.#layers.claimsOn(host);
    const whole = claims.findIndex(({ path }) => path === undefined);
    // Built from the least specific claim up, each falling back on the one before.
    return (whole < 0 ? claims : claims.slice(0, whole + 1)).reduceRight<Tagger>(
      (otherwise, { database, path, engine, taken }) => {
        const tagger = database === null ? untagged : this.#platform(database, taken).on(host);
        if (path === undefined) return tagger;
        const { matcher } = compilePattern(path, engine);
        return (target) => (target.path !== null && matcher.exec(target.path) ? tagger(target) : otherwise(target));
      },
      whole < 0 ? this.#platform(null).on(host) : untagged,
    );
  }
}
