import type { CatalogData, NamingData, OwnCatalog } from './data.js';
import { Layers } from './layers.js';

/** A database that hosts several products. */
export interface Aggregator {
  readonly name: string;
  /** The products that its URLs can name. */
  readonly coded: readonly string[];
  /** The products that are known by name only. */
  readonly uncoded: readonly string[];
}

/** What the catalogue knows of the things that libraries pay for. */
export interface Offerings {
  /** The databases that have a rule for what they sell: searches for an index, and else views or downloads. */
  readonly ruled: readonly string[];
  /** The databases and products that have no full text. */
  readonly indexes: readonly string[];
  readonly aggregators: readonly Aggregator[];
  /** All the products that each bundle includes, directly or through another bundle. */
  readonly bundles: ReadonlyMap<string, readonly string[]>;
}

const distinct = (names: readonly string[]): string[] => [...new Set(names)];

function bundlesOf(namings: readonly NamingData[]): Map<string, string[]> {
  const entries = namings.flatMap(({ bundles = {} }) => Object.entries(bundles));
  const partsOf = (bundle: string): string[] => {
    // A set's loop also visits what is added during it, and visits nothing twice, so a circle of bundles ends.
    const found = new Set([bundle]);
    for (const name of found)
      for (const [each, parts] of entries) if (each === name) for (const part of parts) found.add(part);
    return [...found].slice(1);
  };
  return new Map(entries.map(([bundle]) => [bundle, partsOf(bundle)]));
}

export function offeringsOf(builtIn: CatalogData, own?: OwnCatalog): Offerings {
  const catalogs = own ? [builtIn, own] : [builtIn];
  const layers = new Layers(builtIn, own);
  const claims = Object.entries(own?.claims ?? {}).flatMap(([domain, each]) =>
    each.flatMap(({ host }) => layers.claimsOn(host?.replace('*', 'www') ?? domain)),
  );
  const databases = distinct(catalogs.flatMap((catalog) => Object.keys(catalog.databases))).map((name) => {
    // Where a library's entry has taken over a built-in database's host, that database's rules still hold.
    const sources = distinct([name, ...claims.flatMap(({ database, taken }) => (database === name && taken) || [])]);
    const facts = sources.map((source) => layers.factsOf(source));
    const namings = catalogs.flatMap(({ naming }) => sources.flatMap((source) => naming?.[source] ?? []));
    const isIndex = facts.some((each) => each.isIndex);
    const sold = isIndex ? ['search'] : ['view', 'download'];
    const coded = distinct(
      layers
        .schemesOf(name, sources[1])
        .flatMap(({ subDatabases }) => Object.values(subDatabases?.names ?? {}).flatMap((product) => product ?? [])),
    );
    const listed = namings.flatMap(({ products = {}, bundles = {} }) => [
      ...Object.keys(products),
      ...Object.entries(bundles).flat(2),
    ]);
    return {
      name,
      isIndex,
      isRuled: facts.some(({ actions }) => actions.some((action) => sold.includes(action))),
      coded,
      uncoded: distinct(listed).filter((product) => !coded.includes(product)),
    };
  });
  const namings = catalogs.flatMap(({ naming = {} }) => Object.values(naming));
  return {
    ruled: databases.filter(({ isRuled }) => isRuled).map(({ name }) => name),
    indexes: distinct([
      ...databases.filter(({ isIndex }) => isIndex).map(({ name }) => name),
      ...namings.flatMap(({ indexes = [] }) => indexes),
    ]),
    aggregators: databases.filter(({ coded, uncoded }) => coded.length + uncoded.length > 0),
    bundles: bundlesOf(namings),
  };
}
