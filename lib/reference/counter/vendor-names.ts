import { UsageError } from '../../base/errors.js';
import { builtInCatalogData } from '../../catalog/built-in.js';
import type { OwnCatalog } from '../../catalog/data.js';
import { Layers } from '../../catalog/layers.js';
import { type Resource, resourcesOf } from '../names/resources.js';
import { nameKey, phraseOf } from '../names/words.js';
import { type KnownNames, knownNames } from '../names.js';
import { tidy } from '../sheets/csv.js';

const HOST = /^(?:https?:\/\/)?((?:[a-z\d-]+\.)+[a-z]{2,})\/?$/;

/** Finds a name by itself, or by an alias that no other has. Nobody checks these matches, so words are not weighed. */
function finderOf(resources: readonly Resource[]): (text: string) => string | undefined {
  const byName = new Map(resources.map(({ name }) => [nameKey(name), name]));
  const byPhrase = new Map<string, string | undefined>();
  for (const { name, phrases } of resources) {
    const spelled = byName.get(nameKey(name));
    for (const phrase of phrases)
      byPhrase.set(phrase, byPhrase.has(phrase) && byPhrase.get(phrase) !== spelled ? undefined : spelled);
  }
  return (text) => byName.get(nameKey(text)) ?? byPhrase.get(phraseOf(text));
}

export interface NamedDatabase {
  readonly name: string;
  /** Set if the user should know how the name was come by. */
  readonly warning?: string;
}

/** Gives the catalogue's names to the platforms and products of vendors' reports. */
export class VendorNames {
  private readonly findDatabase: (text: string) => string | undefined;
  private readonly findProduct: (text: string) => string | undefined;
  private readonly layers: Layers;
  private known: KnownNames | undefined;
  /** The names that the catalogue lacks, by their lower case, so that another case makes no second database. */
  private readonly others: Map<string, string>;

  /** `loaded` holds the databases that already have reports. */
  constructor(
    private readonly catalog: OwnCatalog | undefined,
    loaded: readonly string[] = [],
  ) {
    const resources = resourcesOf(catalog, { databases: [], products: [] });
    this.findDatabase = finderOf(resources.filter(({ kind }) => kind === 'database'));
    // Of two spellings of a product, the later is kept, and that must be the one that requests are given.
    this.findProduct = finderOf(
      ['uncounted', 'product'].flatMap((kind) => resources.filter((each) => each.kind === kind)),
    );
    this.layers = new Layers(builtInCatalogData(), catalog);
    this.others = new Map(loaded.map((name) => [name.toLowerCase(), name]));
  }

  product(name: string): string {
    return this.findProduct(name) ?? name;
  }

  /** The database of a report's Platform, which may be a name, an alias or a host. */
  ofPlatform(platform: string): NamedDatabase {
    const [, host] = HOST.exec(platform.toLowerCase()) ?? [];
    const claims = host === undefined ? [] : [host, `www.${host}`].flatMap((each) => this.layers.claimsOn(each));
    const name = this.findDatabase(platform) ?? claims.find(({ path }) => path === undefined)?.database;
    if (name) return { name };
    return {
      name: this.spelled(platform),
      warning:
        `The catalogue has no platform "${platform}", so it was loaded under that name. If your logs know it by ` +
        'another, load the report with --database NAME, so that the two counts can be compared.',
    };
  }

  /** The database that somebody typed for a report. It may be one that the catalogue lacks. */
  chosen(given: string): NamedDatabase {
    const typed = tidy(given);
    if (typed === '') throw new UsageError('--database: give the name of the database.');
    this.known ??= knownNames(this.catalog);
    const { known } = this;
    const match = known.lookUp(typed);
    if (match.name === undefined) {
      const warning = `The catalogue has no database "${typed}", so the reports were loaded under that name. The nearest that it has is "${known.databases.nearest(typed)}".`;
      return { name: this.spelled(typed), warning };
    }
    if (match.kind === 'product')
      throw new UsageError(
        `"${match.name}" is a product, and a report is of a whole platform. Give that as the database.`,
      );
    return match.isExact
      ? { name: match.name }
      : { name: match.name, warning: `The database "${typed}" was read as "${match.name}".` };
  }

  /** The name under which a platform that has none of a database was loaded before, if it was. */
  standIn(platform: string): string | undefined {
    const isDatabase = this.findDatabase(platform)?.toLowerCase() === platform.toLowerCase();
    return isDatabase ? undefined : this.others.get(platform.toLowerCase());
  }

  private spelled(name: string): string {
    const spelled = this.others.get(name.toLowerCase()) ?? name;
    this.others.set(name.toLowerCase(), spelled);
    return spelled;
  }
}
