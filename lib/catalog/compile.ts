import { readdirSync, readFileSync } from 'node:fs';
import { UsageError } from '../base/errors.js';
import { packagePath } from '../base/package-path.js';
import { domainOf } from '../url/domains.js';
import { bySpecificity } from './claims.js';
import type { CatalogData, ClaimData, DatabaseData, NamingData, RuleData, SchemeData } from './data.js';
import {
  type Claims,
  type DatabaseEntry,
  databaseSchema,
  type Example,
  type FamilyEntry,
  familySchema,
  listSchema,
  type TitleSource,
} from './schema.js';
import { type KeyPath, YamlFile } from './yaml-file.js';

export interface CatalogFile {
  readonly name: string;
  readonly text: string;
}

/** An example and where it stands. In a database's entry, `database_name` is that database unless it says otherwise. */
export type PlacedExample = Example & { readonly at: string };

export interface CompiledCatalog {
  readonly data: CatalogData;
  readonly examples: readonly PlacedExample[];
}

type Locate = (...path: KeyPath) => string;

const NOTHING: CatalogData = { claims: {}, databases: {}, families: {} };

/** The spelling under which `known` has `name`, else `name`. */
export function spelling(name: string, known: Iterable<string>): string {
  return [...known].find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
}

/** Whether an entry only says what a database's products hold. It may then stand apart from the database's own entry. */
function isOfProductsOnly({ name: _, bundles, indexes, ...rest }: DatabaseEntry): boolean {
  const isEmpty = (part: unknown): boolean => part === undefined || (Array.isArray(part) && part.length === 0);
  return (bundles ?? indexes) !== undefined && Object.values(rest).every(isEmpty);
}

function titleRuleOf({ item, doi, ...source }: TitleSource, at: string): RuleData {
  const rule = { at, action: 'none', ...source } as const;
  if (item !== undefined) return { ...rule, path: item, reads: 'itemId' };
  return doi === undefined ? rule : { ...rule, path: doi, reads: 'doi' };
}

class Compiler {
  readonly #claims = new Map<string, ClaimData[]>();
  readonly #databases = new Map<string, DatabaseData>();
  readonly #families = new Map<string, SchemeData>();
  readonly #naming = new Map<string, NamingData>();
  readonly #examples: PlacedExample[] = [];
  readonly #taken = new Map<string, string>();
  readonly #uses: { family: string; at: string }[] = [];
  readonly #holdings: { entry: DatabaseEntry; at: string }[] = [];

  /** `base` is the catalogue that these files add to. */
  constructor(private readonly base: CatalogData) {}

  add(file: YamlFile): void {
    const locate: Locate = (...path) => file.at(path);
    if (file.has('family')) {
      this.#addFamily(file.read(familySchema), locate);
    } else if (file.has('databases') || file.has('ignore')) {
      const { databases, ignore } = file.read(listSchema);
      for (const [index, entry] of (databases ?? []).entries()) {
        this.#addDatabase(entry, (...path) => locate('databases', index, ...path));
      }
      if (ignore) this.#addClaims(null, ignore, (...path) => locate('ignore', ...path));
    } else {
      this.#addDatabase(file.read(databaseSchema), locate);
    }
  }

  finish(): CompiledCatalog {
    for (const { family, at } of this.#uses) {
      if (this.#families.has(family) || Object.hasOwn(this.base.families, family)) continue;
      throw new UsageError(`${at}: no file has "family: ${family}". Check the name.`);
    }
    for (const { entry, at } of this.#holdings) this.#addHoldings(entry, at);
    for (const claims of this.#claims.values()) claims.sort(bySpecificity);
    const data = {
      claims: Object.fromEntries(this.#claims),
      databases: Object.fromEntries(this.#databases),
      families: Object.fromEntries(this.#families),
      ...(this.#naming.size > 0 && { naming: Object.fromEntries(this.#naming) }),
    };
    return { data, examples: this.#examples };
  }

  #take(what: string, at: string): void {
    const key = what.toLowerCase();
    const earlier = this.#taken.get(key);
    if (earlier) throw new UsageError(`${at}: ${what} is already claimed at ${earlier}. Keep one of the two.`);
    this.#taken.set(key, at);
  }

  #addFamily(entry: FamilyEntry, locate: Locate): void {
    this.#take(`the family ${entry.family}`, locate('family'));
    this.#families.set(spelling(entry.family, Object.keys(this.base.families)), this.#scheme(entry, undefined, locate));
  }

  #addHoldings({ name: typed, bundles, indexes }: DatabaseEntry, at: string): void {
    const known = [...Object.keys(this.base.databases), ...this.#databases.keys()];
    const name = spelling(typed, known);
    if (!known.includes(name))
      throw new UsageError(`${at}: the catalogue has no database named ${name}. Check the name.`);
    this.#take(`the list of ${name}'s bundles and indexes`, at);
    this.#naming.set(name, { ...this.#naming.get(name), bundles, indexes });
  }

  #addDatabase(entry: DatabaseEntry, locate: Locate): void {
    if (entry.bundles ?? entry.indexes) this.#holdings.push({ entry, at: locate('name') });
    if (isOfProductsOnly(entry)) return;
    const name = spelling(entry.name, Object.keys(this.base.databases));
    const uses = entry.uses?.map((family) => spelling(family, Object.keys(this.base.families)));
    if (entry.domains.length + entry.hosts.length === 0 && !Object.hasOwn(this.base.databases, name)) {
      throw new UsageError(
        `${locate('name')}: a database needs domains or hosts, unless the catalogue has it already.`,
      );
    }
    this.#take(`the name ${name}`, locate('name'));
    this.#addClaims(name, entry, locate);
    for (const family of uses ?? []) this.#uses.push({ family, at: locate('uses') });
    const { aliases, vendors, products } = entry;
    if (aliases ?? vendors ?? products) this.#naming.set(name, { aliases, vendors, products });
    const data = { uses, ...this.#scheme(entry, name, locate) };
    // An entry that only gives a built-in database more names must leave the fingerprint as it is.
    if (!Object.hasOwn(this.base.databases, name) || Object.values(data).some((part) => part !== undefined))
      this.#databases.set(name, data);
  }

  #addClaims(database: string | null, { domains, hosts }: Claims, locate: Locate): void {
    const add = (domain: string, claim: ClaimData, at: string): void => {
      const place = claim.host ? `the host ${claim.host}` : `the domain ${domain}`;
      this.#take(claim.path === undefined ? place : `${place} with the path ${claim.path}`, at);
      this.#claims.set(domain, [...(this.#claims.get(domain) ?? []), claim]);
    };
    for (const [index, { domain, path }] of domains.entries())
      add(domain, { database, path }, locate('domains', index));
    for (const [index, claim] of hosts.entries()) {
      add(domainOf(claim.host), { database, ...claim }, locate('hosts', index));
    }
  }

  #scheme(entry: DatabaseEntry | FamilyEntry, database: string | undefined, locate: Locate): SchemeData {
    for (const [index, example] of entry.examples.entries()) {
      this.#examples.push({ database_name: database, ...example, at: locate('examples', index) });
    }
    const rules = entry.rules?.map((rule, index) => ({ at: locate('rules', index), ...rule }));
    const asRules = (places: DatabaseEntry['furtherPages'], ...path: KeyPath): RuleData[] | undefined =>
      places?.map((place, index) => ({ at: locate(...path, index), action: 'none', ...place }));
    const subDatabases = entry.subDatabases && {
      ...entry.subDatabases,
      discovery: asRules(entry.subDatabases.discovery, 'subDatabases', 'discovery'),
    };
    const titles = entry.titles && {
      keys: entry.titles.keys,
      from: entry.titles.from?.map((source, index) => titleRuleOf(source, locate('titles', 'from', index))),
    };
    return {
      rules,
      titles,
      ids: entry.ids,
      subDatabases,
      furtherPages: asRules(entry.furtherPages, 'furtherPages'),
      index: entry.index,
    };
  }
}

/**
 * Validates catalogue files and joins them. They may add to the entries of `base`, which is not in the result. A fault
 * is a `UsageError` that names the file and the line.
 */
export function compileCatalog(files: readonly CatalogFile[], base: CatalogData = NOTHING): CompiledCatalog {
  const compiler = new Compiler(base);
  for (const { name, text } of files) compiler.add(new YamlFile(name, text));
  return compiler.finish();
}

/** The sources of the built-in catalogue. They are in a checkout, and not in the installed package. */
export function builtInCatalogFiles(): CatalogFile[] {
  const folder = ['lib', 'catalog', 'platforms'];
  return readdirSync(packagePath(...folder))
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => ({ name, text: readFileSync(packagePath(...folder, name), 'utf8') }));
}

export function compileBuiltInCatalog(): CatalogData {
  return compileCatalog(builtInCatalogFiles()).data;
}
