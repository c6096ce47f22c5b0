import { distance } from 'fastest-levenshtein';
import { builtInCatalogData } from '../catalog/built-in.js';
import type { OwnCatalog } from '../catalog/data.js';

/** The form in which names are compared. It ignores letter case, accents, spaces and punctuation. */
function nameKey(name: string): string {
  const plain = name.toLowerCase().normalize('NFD').replaceAll('&', 'and');
  return plain.replace(/[^\p{L}\p{N}+]/gu, '') || plain;
}

/** A list of names, for finding the one that somebody typed. */
export class Names {
  private readonly byKey: ReadonlyMap<string, string>;

  /** If two of `names` are spellings of one name, the later one is kept. */
  constructor(names: Iterable<string>) {
    this.byKey = new Map([...names].map((name) => [nameKey(name), name]));
  }

  find(typed: string): string | undefined {
    return this.byKey.get(nameKey(typed));
  }

  /**
   * Finds the name nearest to a mistyped one. A name that holds the typed one, or that it holds, counts as nearer than
   * its length alone would make it.
   */
  nearest(typed: string): string | undefined {
    const wanted = nameKey(typed);
    const farness = (key: string): number => {
      const isPart = Math.min(key.length, wanted.length) >= 4 && (key.includes(wanted) || wanted.includes(key));
      return distance(key, wanted) / Math.max(key.length, wanted.length) / (isPart ? 3 : 1);
    };
    const [best] = [...this.byKey].map(([key, name]) => ({ name, far: farness(key) })).sort((a, b) => a.far - b.far);
    return best?.name;
  }
}

export interface KnownNames {
  readonly databases: Names;
  /** The products of aggregators, as `sub_database` has them. */
  readonly products: Names;
}

/** Gathers the names of databases and products from the catalogue and from a lake. */
export function knownNames(
  own: OwnCatalog | undefined,
  inLake: { readonly databases: readonly string[]; readonly products: readonly string[] } = {
    databases: [],
    products: [],
  },
): KnownNames {
  const layers = [builtInCatalogData(), ...(own ? [own] : [])];
  const claimed = layers
    .flatMap(({ claims }) => Object.values(claims).flat())
    .flatMap(({ database }) => database ?? []);
  const products = layers
    .flatMap(({ databases, families }) => [...Object.values(databases), ...Object.values(families)])
    .flatMap(({ subDatabases }) => Object.values(subDatabases?.names ?? {}).flatMap((name) => name ?? []));
  return {
    databases: new Names([...Object.values(own?.stanzas ?? {}), ...claimed, ...inLake.databases]),
    products: new Names([...products, ...inLake.products]),
  };
}
