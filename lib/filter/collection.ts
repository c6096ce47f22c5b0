import type { Feed } from '../config/config.js';
import { parameterOf } from '../text/query.js';
import { searchTextOf } from '../text/search-text.js';
import { userPattern } from '../text/user-pattern.js';

/** What a request to a digital collection asks for. */
export interface CollectionUse {
  readonly action: 'search' | 'view' | 'download';
  readonly itemId: string | null;
  readonly searchText: string | null;
}

export const documentExtensions: ReadonlySet<string> = new Set(
  'pdf epub mobi djvu doc docx odt rtf xls xlsx ods csv ppt pptx odp zip'.split(' '),
);

/**
 * Makes a function that reads a path and query by the feed's `item` and `search` patterns. That function returns
 * `undefined` for any other page.
 */
export function collectionRules(feed: Feed): (rest: string, extension: string) => CollectionUse | undefined {
  const item = userPattern(feed.item);
  const search = feed.search && userPattern(feed.search.path);
  const textName = feed.search?.text;
  return (rest, extension) => {
    const end = rest.includes('?') ? rest.indexOf('?') : rest.length;
    const path = rest.slice(0, end);
    if (search?.test(path)) {
      const text = textName === undefined ? undefined : parameterOf(rest.slice(end + 1), textName);
      return { action: 'search', itemId: null, searchText: text === undefined ? null : searchTextOf(text) };
    }
    const match = item.exec(path);
    if (!match) return undefined;
    const action = documentExtensions.has(extension) ? 'download' : 'view';
    return { action, itemId: match[1] || null, searchText: null };
  };
}
