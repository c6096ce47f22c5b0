import type { Action, RuleData } from './data.js';

/**
 * The fields that the catalogue reads from a URL. `property` is a field's name in `Tags`, and `column` its name in
 * `requests`, in `explain` and in a platform's examples. A field with `fewValues` is quicker to write as an enum.
 */
export const tagFields = [
  { property: 'database', column: 'database_name', fewValues: true },
  { property: 'subDatabase', column: 'sub_database', fewValues: true },
  { property: 'action', column: 'action', fewValues: true },
  { property: 'searchText', column: 'search_text', fewValues: false },
  { property: 'itemId', column: 'item_id', fewValues: false },
  { property: 'doi', column: 'doi', fewValues: false },
  { property: 'issn', column: 'issn', fewValues: false },
  { property: 'isbn', column: 'isbn', fewValues: false },
  { property: 'titleKey', column: 'title_key', fewValues: false },
] as const;

type TagProperty = (typeof tagFields)[number]['property'];
export type TagColumn = (typeof tagFields)[number]['column'];

/** The keys of a rule that take effect only with the whole session in view. docs/catalog.md explains each. */
export type SessionKeys = Required<
  Pick<RuleData, 'redirect' | 'leg' | 'refusal' | 'refusedBelow' | 'textFromRedirect'>
>;

export function sessionKeysOf({
  redirect = false,
  leg = 1,
  refusal = false,
  refusedBelow = 0,
  textFromRedirect = false,
}: Partial<SessionKeys>): SessionKeys {
  return { redirect, leg, refusal, refusedBelow, textFromRedirect };
}

/** What the catalogue knows of a URL: each of `tagFields`, and the rule that said so. Unknown is null, never `''`. */
export interface Tags extends Readonly<Record<TagProperty, string | null>> {
  readonly action: Action | null;
  /** The file and line of the rule that matched. */
  readonly rule: string | null;
  /** What that rule says about the request's part in its session. */
  readonly inSession: SessionKeys;
  /** Set for a search that is no new query. */
  readonly searchKind: 'furtherPage' | 'emptyForm' | null;
  /** Set on a platform whose requests take the product that their session entered by, except in its discovery service. */
  readonly products: 'inferred' | 'discovery' | null;
}

/** The fields that tell an item's journal or book. */
export const titleProperties = ['issn', 'isbn', 'titleKey'] as const;
export type TitleProperty = (typeof titleProperties)[number];

export const NO_TAGS: Tags = {
  database: null,
  subDatabase: null,
  action: null,
  searchText: null,
  itemId: null,
  doi: null,
  issn: null,
  isbn: null,
  titleKey: null,
  rule: null,
  inSession: sessionKeysOf({}),
  searchKind: null,
  products: null,
};

/** The tags of a URL that no rule matches. */
export function withoutAction(database: string | null, subDatabase: string | null, products: Tags['products']): Tags {
  return { ...NO_TAGS, database, subDatabase, products };
}

export type TagColumns = Readonly<Record<TagColumn, string | null>>;

/** The fields of `tags`, under their columns' names. */
export function tagColumnsOf(tags: Tags): TagColumns {
  return Object.fromEntries(tagFields.map(({ property, column }) => [column, tags[property]])) as TagColumns;
}
