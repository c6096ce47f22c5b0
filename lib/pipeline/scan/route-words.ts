import type { Catalog } from '../../catalog/catalog.js';
import type { CollectionUse } from '../../filter/collection.js';
import type { RouteWordTest } from '../../url/scrub.js';

/**
 * A shared account may be called `science` or `pdf`. Where a catalogue rule spells that word out in a path, it names
 * nobody, and removing it would lose the account's downloads. Such a word is one without which the action, or the rule that gives it, changes.
 * Nor does a word name anybody where it is only a part of an item's id or of a search, as in `10.1126/science.1234`.
 */
export function routeWords(
  catalog: Catalog,
  collectionUse?: (rest: string, extension: string) => CollectionUse | undefined,
): RouteWordTest {
  return ({ text, host }, rest, { span: [start, end], isJoined }) => {
    const word = rest.slice(start, end);
    const startsSegment = /^[a-z]+$/i.test(word) && /^[^?#;]*\/$/.test(rest.slice(0, start));
    if (!isJoined && !startsSegment) return false;
    const read = (path: string): { action: unknown; rule: unknown; values: (string | null | undefined)[] } => {
      const tags = host === null ? undefined : catalog.tag(text + path, host);
      const use = collectionUse ? collectionUse(path, '') : tags;
      // On a site that the catalogue does not know, an id is only a guess, such as the name of any PDF file.
      const itemId = collectionUse || tags?.database ? use?.itemId : null;
      return { action: use?.action, rule: tags?.database && tags.rule, values: [itemId, use?.searchText, tags?.doi] };
    };
    const withWord = read(rest);
    const without = read(rest.slice(0, start) + 'q'.repeat(word.length) + rest.slice(end));
    if (withWord.action && (withWord.action !== without.action || withWord.rule !== without.rule)) return true;
    return (
      isJoined &&
      withWord.values.some((value, at) => value !== without.values[at] && (value ?? '').length > word.length)
    );
  };
}
