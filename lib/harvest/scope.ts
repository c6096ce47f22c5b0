import { originOf } from '../http/address.js';
import { percentDecode } from '../text/decode.js';
import { type Pattern, userPattern } from '../text/user-pattern.js';
import type { Site } from './site-schema.js';

/** Longer URLs are not fetched, because relative links that grow at every step would otherwise never end. */
const MAX_URL_LENGTH = 4096;

function matchesAny(patterns: readonly Pattern[], url: string): boolean {
  const path = url.slice(originOf(url).length);
  const spellings = path.includes('%') ? [url, path, percentDecode(path)] : [url, path];
  return patterns.some((pattern) => spellings.some((spelling) => pattern.test(spelling)));
}

/** Which URLs a site's settings let in, and which of those are items. */
export class Scope {
  readonly origins: ReadonlySet<string>;
  readonly #skip: readonly Pattern[];
  readonly #pages: readonly Pattern[];

  constructor({ start, skip, pages }: Site) {
    this.origins = new Set(start.map(originOf));
    this.#skip = skip.map((source) => userPattern(source));
    this.#pages = pages.map((source) => userPattern(source));
  }

  isOnSite(url: string): boolean {
    return this.origins.has(originOf(url));
  }

  /** Why `url` may not be fetched, if it may not. */
  refusal(url: string): string | undefined {
    if (!this.isOnSite(url)) return "it is not on a start URL's origin";
    if (url.length > MAX_URL_LENGTH) return `it is longer than ${MAX_URL_LENGTH} characters`;
    return matchesAny(this.#skip, url) ? 'it matches skip' : undefined;
  }

  isItem(url: string): boolean {
    return this.#pages.length === 0 || matchesAny(this.#pages, url);
  }
}
