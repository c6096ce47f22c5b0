import type { Action } from './data.js';

/** What the catalogue knows of a URL. Unknown is null, never `''`. */
export interface Tags {
  readonly database: string | null;
  readonly subDatabase: string | null;
  readonly action: Action | null;
  readonly searchText: string | null;
  readonly itemId: string | null;
  readonly doi: string | null;
  /** The file and line of the rule that matched. */
  readonly rule: string | null;
  /** True if that rule says that the platform answers this download with a redirect. */
  readonly redirect?: boolean;
}

/** Not made by spreading, which would give each result a layout of its own in V8, and slow all code that reads them. */
export function withoutAction(database: string | null, subDatabase: string | null): Tags {
  return {
    database,
    subDatabase,
    action: null,
    searchText: null,
    itemId: null,
    doi: null,
    rule: null,
    redirect: false,
  };
}

export const NO_TAGS: Tags = withoutAction(null, null);
