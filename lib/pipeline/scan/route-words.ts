import type { Catalog } from '../../catalog/catalog.js';
import type { RouteWordTest } from '../../url/scrub.js';

/**
 * A shared account may be called `science` or `pdf`. Where a catalogue rule spells that word out in a path, it names
 * nobody, and removing it would lose the account's downloads. Such a word is one without which the action changes.
 */
export function routeWords(catalog: Catalog): RouteWordTest {
  return ({ text, host }, rest, start, end) => {
    if (host === null || !/^[^?#;]*\/$/.test(rest.slice(0, start)) || !/^[a-z]+$/i.test(rest.slice(start, end)))
      return false;
    const actionOf = (path: string): unknown => catalog.tag(text + path, host).action;
    const action = actionOf(rest);
    return Boolean(action) && action !== actionOf(rest.slice(0, start) + 'q'.repeat(end - start) + rest.slice(end));
  };
}
