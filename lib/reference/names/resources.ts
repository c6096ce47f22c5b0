import { builtInCatalogData } from '../../catalog/built-in.js';
import type { CatalogData, OwnCatalog } from '../../catalog/data.js';
import { Layers } from '../../catalog/layers.js';
import { nameKey, phraseOf } from './words.js';

/** The values of `database_name` and `sub_database` that a lake holds. */
export interface NamesInLake {
  readonly databases: readonly string[];
  readonly products: readonly string[];
}

/** Something that a library may pay for. A product that several aggregators sell is one resource at each. */
export interface Resource {
  readonly name: string;
  /** An `uncounted` product has no code in the catalogue, so no request is ever given its name. */
  readonly kind: 'database' | 'product' | 'uncounted';
  /** The database that a product is on. */
  readonly platform?: string;
  /** The phrases of its name and aliases. */
  readonly phrases: ReadonlySet<string>;
  /** Those of them that any other words may accompany. */
  readonly openPhrases: ReadonlySet<string>;
  /** Those of them that the library gave it. */
  readonly ownPhrases: ReadonlySet<string>;
  /** The phrases that may stand beside its name, and do not name it. */
  readonly vendors: ReadonlySet<string>;
  readonly isAggregator: boolean;
  readonly isInLake: boolean;
}

const phrasesOf = (names: readonly string[]): Set<string> => new Set(names.map(phraseOf));

/** The stanzas' titles that can name a request. The catalogue comes first, so a title on its hosts never does. */
function stanzaTitles(builtIn: CatalogData, own: OwnCatalog | undefined): string[] {
  const layers = new Layers(builtIn, own);
  return Object.entries(own?.stanzas ?? {})
    .filter(([host, title]) => {
      const claims = layers.claimsOn(host.replace(/^\./, ''));
      return claims.find(({ path }) => path === undefined)?.database === title;
    })
    .map(([, title]) => title);
}

/** Lists the databases and then the products. A product's bare code, which only the lake knows, is not among them. */
export function resourcesOf(own: OwnCatalog | undefined, inLake: NamesInLake): Resource[] {
  const builtIn = builtInCatalogData();
  const layers: CatalogData[] = own ? [builtIn, own] : [builtIn];
  const seen = new Set([...inLake.databases, ...inLake.products]);
  const namings = (database: string, among = layers) => among.flatMap(({ naming }) => naming?.[database] ?? []);
  const aliasesOf = (database: string, among = layers): string[] =>
    namings(database, among).flatMap(({ aliases }) => aliases ?? []);
  const vendorsOf = (database: string): string[] => namings(database).flatMap(({ vendors }) => vendors ?? []);
  const productsIn = (among: readonly CatalogData[]) =>
    among.flatMap(({ naming = {} }) => Object.values(naming).flatMap(({ products = {} }) => Object.entries(products)));
  const [allProducts, ownProducts] = [productsIn(layers), productsIn(layers.slice(1))];

  const codedOn = (database: string): string[] => {
    const entries = layers.flatMap(({ databases }) => databases[database] ?? []);
    const used = entries.flatMap(({ uses = [] }) => uses);
    const families = layers.flatMap((layer) => used.flatMap((family) => layer.families[family] ?? []));
    return [...entries, ...families].flatMap(({ subDatabases }) =>
      Object.values(subDatabases?.names ?? {}).flatMap((name) => name ?? []),
    );
  };
  const named = (name: string, aliases: readonly string[], ownAliases: readonly string[]) => ({
    name,
    phrases: phrasesOf([name, ...aliases]),
    openPhrases: phrasesOf(aliases.filter((alias) => alias.endsWith('*'))),
    ownPhrases: phrasesOf(ownAliases),
    isInLake: seen.has(name),
  });
  const product = (name: string, kind: Resource['kind'], platform: string): Resource => {
    const aliases = (among: typeof allProducts): string[] =>
      among.flatMap(([each, given]) => (each.toLowerCase() === name.toLowerCase() ? given : []));
    const vendors = [platform, ...aliasesOf(platform), ...vendorsOf(platform)];
    const names = named(name, aliases(allProducts), aliases(ownProducts));
    return { ...names, kind, platform, vendors: phrasesOf(vendors), isAggregator: false };
  };

  const claimed = layers
    .flatMap(({ claims }) => Object.values(claims).flat())
    .flatMap(({ database }) => database ?? []);
  const databases: Resource[] = [];
  const products: Resource[] = [];
  for (const name of new Set([...stanzaTitles(builtIn, own), ...claimed, ...inLake.databases])) {
    const coded = new Set(codedOn(name));
    const codedKeys = new Set([...coded].map(nameKey));
    const listed = namings(name).flatMap((naming) => Object.keys(naming.products ?? {}));
    databases.push({
      ...named(name, aliasesOf(name), aliasesOf(name, layers.slice(1))),
      kind: 'database',
      vendors: phrasesOf(vendorsOf(name)),
      isAggregator: coded.size > 0,
    });
    for (const each of coded) products.push(product(each, 'product', name));
    for (const each of listed) if (!codedKeys.has(nameKey(each))) products.push(product(each, 'uncounted', name));
  }
  return [...databases, ...products];
}
