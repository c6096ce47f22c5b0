import type { Feed } from '../config/config.js';
import { formDecode, percentDecode } from '../text/decode.js';
import { decodedItemId } from '../text/item-id.js';
import { parameterOf } from '../text/query.js';
import { plainTextOf } from '../text/search-text.js';
import { type Pattern, userPattern } from '../text/user-pattern.js';

/** What a request to a digital collection asks for. */
export interface CollectionUse {
  readonly action: 'search' | 'view' | 'download';
  readonly itemId: string | null;
  readonly searchText: string | null;
}

export const documentExtensions: ReadonlySet<string> = new Set(
  'pdf epub mobi djvu doc docx odt rtf xls xlsx ods csv ppt pptx odp zip'.split(' '),
);

/** Decodes a path, but for the escapes that `kept` captures. */
function decodedExcept(path: string, kept: RegExp): string {
  return path
    .split(kept)
    .map((part, index) => (index % 2 === 0 ? percentDecode(part) : part))
    .join('');
}

/**
 * The spellings of a path that a pattern may have been written for: as logged, decoded within each segment, and decoded
 * with its slashes. `%25` and `%2B` stay in all of them, so that what a group captures can still be decoded.
 */
function spellingsOf(path: string): string[] {
  if (!path.includes('%')) return [path];
  return [...new Set([path, decodedExcept(path, /(%2[5BF])/i), decodedExcept(path, /(%2[5B])/i)])];
}

type Groups = readonly (string | undefined)[];

/** In `^/item/(\d+)|^/file/(\w+)`, the id is in whichever group took part. */
const idIn = (groups: Groups): string => decodedItemId(groups.find(Boolean) ?? '');
const textIn = ([first]: Groups): string => formDecode(first ?? '');

/**
 * What `read` finds in the groups of a match, or `undefined` if no spelling matches. The longest find is taken, because
 * `[\w:]+` stops short in `maps%3A12`, as `[^/]+` does in a decoded `10.1000%2F12`.
 */
function captured(
  pattern: Pattern,
  spellings: readonly string[],
  read: (groups: Groups) => string,
): string | undefined {
  let longest: string | undefined;
  for (const spelling of spellings) {
    const match = pattern.exec(spelling);
    if (!match) continue;
    const text = read(match.slice(1));
    if (longest === undefined || text.length > longest.length) longest = text;
  }
  return longest;
}

/** Whether a pattern's group 1 only lists fixed words, as in `^/(search|browse)`, and so holds nothing that was typed. */
function listsFixedWords(source: string): boolean {
  const group = /(?<!\\)\((?!\?)([^)]*)/.exec(source)?.[1];
  return group !== undefined && /^(?:[\w/|$?-]|\\[./])*$/.test(group);
}

type SearchReader = (spellings: readonly string[], query: string) => CollectionUse | undefined;

/** A search's text is in the parameter that `text` names or, without one, in group 1 of `path`. */
function searchReader({ path, text: parameter }: NonNullable<Feed['search']>): SearchReader {
  const pattern = userPattern(path);
  const hasText = parameter !== undefined || !listsFixedWords(path);
  return (spellings, query) => {
    const inPath = captured(pattern, spellings, textIn);
    if (inPath === undefined) return undefined;
    const text = parameter === undefined ? inPath : formDecode(parameterOf(query, parameter) ?? '');
    return { action: 'search', itemId: null, searchText: hasText ? plainTextOf(text) : null };
  };
}

/**
 * Makes a function that reads a path and query by the feed's `item`, `download` and `search` patterns. That function
 * returns `undefined` for any other page.
 */
export function collectionRules(feed: Feed): (rest: string, extension: string) => CollectionUse | undefined {
  const item = userPattern(feed.item);
  const download = feed.download === undefined ? undefined : userPattern(feed.download);
  const readSearch = feed.search && searchReader(feed.search);
  return (rest, extension) => {
    const end = rest.includes('?') ? rest.indexOf('?') : rest.length;
    const spellings = spellingsOf(rest.slice(0, end));
    const search = readSearch?.(spellings, rest.slice(end + 1));
    if (search) return search;
    const itemId = captured(item, spellings, idIn);
    if (itemId === undefined) return undefined;
    const isFile = documentExtensions.has(extension) || spellings.some((path) => download?.test(path));
    return { action: isFile ? 'download' : 'view', itemId: itemId || null, searchText: null };
  };
}
