import { builtInCatalogData } from '../catalog/built-in.js';
import type { OwnCatalog } from '../catalog/data.js';
import { offeringsOf } from '../catalog/offerings.js';
import { isOneOf, literal } from './sql-text.js';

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

/** The condition on `database_name` that keeps the databases whose item ids are Elsevier's PIIs. */
export function namesPiis(): string {
  const sites = Object.entries(builtInCatalogData().databases).filter(([, { uses }]) =>
    uses?.includes('Elsevier journal sites'),
  );
  return isOneOf('database_name', ['ScienceDirect', ...sites.map(([name]) => name)]);
}

let latest: { readonly own: OwnCatalog | undefined; readonly lists: Lists } | undefined;

/**
 * The SQL for a placeholder that stands for the catalogue's knowledge, or `undefined` for any other. It is written into
 * the view, and not stored with the subscriptions, so that it follows the catalogue without another load.
 */
export function catalogList(name: string, own: OwnCatalog | undefined): string | undefined {
  if (name === 'namesPiis') return namesPiis();
  if (!LIST_NAMES.includes(name)) return undefined;
  if (!latest || latest.own !== own) latest = { own, lists: listsOf(own) };
  return latest.lists[name];
}
