import { builtInCatalogData } from '../catalog/built-in.js';
import type { OwnCatalog } from '../catalog/data.js';
import { offeringsOf } from '../catalog/offerings.js';
import { literal } from './sql-text.js';

type Lists = Readonly<Record<string, string>>;

const LIST_NAMES = ['ruledDatabases', 'indexNames', 'aggregatorRows', 'bundleRows'];

/** Names as one text, `|a|b|`, for `strpos` to search. An engine plans that much faster than a thousand rows of VALUES. */
const nameList = (names: readonly string[]): string => `lower(${literal(`|${names.join('|')}|`)})`;

function listsOf(own: OwnCatalog | undefined): Lists {
  const { ruled, indexes, aggregators, bundles } = offeringsOf(builtInCatalogData(), own);
  return {
    ruledDatabases: nameList(ruled),
    indexNames: nameList(indexes),
    aggregatorRows: aggregators
      .map(({ name, coded, uncoded }) => `(${literal(name)}, ${nameList(coded)}, ${nameList(uncoded)})`)
      .join(',\n'),
    bundleRows: [...bundles].map(([bundle, parts]) => `(${literal(bundle)}, ${nameList(parts)})`).join(',\n'),
  };
}

let latest: { readonly own: OwnCatalog | undefined; readonly lists: Lists } | undefined;

/**
 * The SQL for a placeholder that stands for the catalogue's knowledge, or `undefined` for any other. It is written into
 * the view, and not stored with the subscriptions, so that it follows the catalogue without another load.
 */
export function catalogList(name: string, own: OwnCatalog | undefined): string | undefined {
  if (!LIST_NAMES.includes(name)) return undefined;
  if (!latest || latest.own !== own) latest = { own, lists: listsOf(own) };
  return latest.lists[name];
}
