// The compiled catalogue: plain JSON, so that it loads without a YAML parser. docs/catalog.md explains each field.

export type Action = 'search' | 'landing' | 'view' | 'download';

/** Candidates, of which the first with a value wins: a parameter's name, or a template of groups such as `{a}-{b}`. */
export type Sources = readonly string[];

export interface RuleData {
  /** The file and line, as `carrel explain` shows them. */
  readonly at: string;
  readonly action: Action | 'none';
  readonly scheme?: 'http' | 'https';
  readonly host?: string;
  readonly path?: string;
  /** A pattern for each parameter that must be present, or one for the whole query. */
  readonly query?: string | Readonly<Record<string, string>>;
  readonly text?: Sources;
  readonly item?: Sources;
  readonly doi?: Sources;
  readonly issn?: Sources;
  readonly isbn?: Sources;
  readonly title_key?: Sources;
  /** For a source of titles: its `path` is a pattern for the item's id or its DOI, and not for the URL's path. */
  readonly reads?: 'itemId' | 'doi';
  readonly redirect?: boolean;
  readonly leg?: number;
  readonly refusal?: boolean;
  readonly refusedBelow?: number;
  readonly textFromRedirect?: boolean;
  readonly furtherPage?: boolean;
  /** For a generic rule: it also holds on a platform whose own rules pass a URL over. */
  readonly fallback?: boolean;
}

export interface Rewrite {
  readonly from: string;
  readonly to: string;
}

export interface IdsData {
  readonly drop?: string;
  readonly case?: 'lower' | 'upper';
  readonly rewrite?: readonly Rewrite[];
  readonly dois?: readonly Rewrite[];
}

export type CodeSource = { readonly param: readonly string[]; readonly base64?: string } | { readonly path: string };

export interface SubDatabasesData {
  /** Left out, the names add to those of the schemes that follow. */
  readonly from?: readonly CodeSource[];
  /** A null name marks a word that stands where codes do, and is none. */
  readonly names?: Readonly<Record<string, string | null>>;
  /** Whether a request that names no product takes the one that its session entered by. */
  readonly infer?: boolean;
  /** The URLs of the platform's discovery service, which searches all products at once. */
  readonly discovery?: readonly RuleData[];
}

export interface TitlesData {
  readonly from?: readonly RuleData[];
  /** The key that a code stands for. Null marks a word that stands where keys do, and is none. */
  readonly keys?: Readonly<Record<string, string | null>>;
}

/** What a database or a hosting family says about its URLs. */
export interface SchemeData {
  readonly rules?: readonly RuleData[];
  readonly ids?: IdsData;
  readonly subDatabases?: SubDatabasesData;
  readonly titles?: TitlesData;
  /** The searches that are a further page of results, or the same results in another order. */
  readonly furtherPages?: readonly RuleData[];
  /** An index has no full text, so what would be a view or a download there is a landing. */
  readonly index?: boolean;
}

export interface DatabaseData extends SchemeData {
  readonly uses?: readonly string[];
}

export interface ClaimData {
  /** Null for the hosts of adverts, trackers and fonts. */
  readonly database: string | null;
  /** A host, with at most one `*`. Left out, the claim covers the whole domain. */
  readonly host?: string;
  readonly path?: string;
}

/** What people call a database and its products, and what those hold. It has no bearing on what a URL is tagged as. */
export interface NamingData {
  /** One that ends in `*` may have any other words with it. */
  readonly aliases?: readonly string[];
  /** Names that may stand beside the database's or a product's, and do not name it alone. */
  readonly vendors?: readonly string[];
  /** The aliases of each product. */
  readonly products?: Readonly<Record<string, readonly string[]>>;
  /** The products that each bundle includes. */
  readonly bundles?: Readonly<Record<string, readonly string[]>>;
  /** The products that have no full text. */
  readonly indexes?: readonly string[];
}

export interface CatalogData {
  /** By registered domain, the most specific claim first. */
  readonly claims: Readonly<Record<string, readonly ClaimData[]>>;
  readonly databases: Readonly<Record<string, DatabaseData>>;
  readonly families: Readonly<Record<string, SchemeData>>;
  /** By database. */
  readonly naming?: Readonly<Record<string, NamingData>>;
}

/** From an EZproxy config: each host's title. A key that starts with a dot is a domain, with the hosts below it. */
export type Stanzas = Readonly<Record<string, string>>;

/** A library's own entries, which come before the built-in ones, and its stanzas, which come after. */
export interface OwnCatalog extends CatalogData {
  readonly stanzas: Stanzas;
}

/** The family that serves a platform without rules, and a host without a database. */
export const GENERIC = 'Generic';

/** The family whose `titles` hold on every host, after a platform's own. */
export const ANY_PLATFORM = 'Any platform';
