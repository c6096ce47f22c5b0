import { distance } from 'fastest-levenshtein';
import type { OwnCatalog } from '../catalog/data.js';
import { bestFits, suggestions } from './names/by-words.js';
import { type NamesInLake, type Resource, resourcesOf } from './names/resources.js';
import { nameKey } from './names/words.js';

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

export interface Match {
  /** As `database_name` or `sub_database` spells it. */
  readonly name: string;
  readonly kind: 'database' | 'product';
  /** False where the name was found by an alias or by its words, which the user should be told. */
  readonly isExact: boolean;
}

export interface NoMatch {
  readonly name?: undefined;
  /** Sentences to follow a colon, which say why nothing matched and what may have been meant. */
  readonly problem: string;
}

export interface KnownNames {
  readonly databases: Names;
  /** The products of aggregators, as `sub_database` has them. */
  readonly products: Names;
  /** Finds the database or product that somebody means, by its name, an alias or their words. */
  lookUp(typed: string): Match | NoMatch;
}

const MOST_SUGGESTIONS = 4;

const either = (resources: readonly Resource[]): string =>
  new Intl.ListFormat('en', { type: 'disjunction' }).format(resources.map(({ name }) => `"${name}"`));

function byWords(typed: string, resources: readonly Resource[]): Match | NoMatch {
  const fits = bestFits(typed, resources);
  const [fit] = fits;
  if (!fit) {
    const meant = suggestions(typed, resources).slice(0, MOST_SUGGESTIONS);
    return { problem: `no database is named "${typed}".${meant.length > 0 ? ` Did you mean ${either(meant)}?` : ''}` };
  }
  if (fits.length > 1) return { problem: `"${typed}" could be ${either(fits)}. Write the one that you mean.` };
  if (fit.kind !== 'uncounted') return { name: fit.name, kind: fit.kind, isExact: false };
  return { problem: `"${typed}" is a product on ${fit.platform} whose use Carrel cannot tell from the rest there.` };
}

/** Gathers the names of databases and products from the catalogue and from a lake. */
export function knownNames(
  own: OwnCatalog | undefined,
  inLake: NamesInLake = { databases: [], products: [] },
): KnownNames {
  const resources = resourcesOf(own, inLake);
  // Of two spellings of one name, the lake's is kept.
  const namesOf = (kind: Match['kind'], seen: readonly string[]): Names =>
    new Names([...resources.filter((each) => each.kind === kind).map(({ name }) => name), ...seen]);
  const [databases, products] = [namesOf('database', inLake.databases), namesOf('product', inLake.products)];
  return {
    databases,
    products,
    lookUp(typed) {
      const [database, product] = [databases.find(typed), products.find(typed)];
      if (database !== undefined) return { name: database, kind: 'database', isExact: true };
      if (product !== undefined) return { name: product, kind: 'product', isExact: true };
      return byWords(typed, resources);
    },
  };
}
