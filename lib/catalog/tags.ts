import type { Action } from './data.js';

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
] as const;

type TagProperty = (typeof tagFields)[number]['property'];
export type TagColumn = (typeof tagFields)[number]['column'];

/** What the catalogue knows of a URL: each of `tagFields`, and the rule that said so. Unknown is null, never `''`. */
export interface Tags extends Readonly<Record<TagProperty, string | null>> {
  readonly action: Action | null;
  /** The file and line of the rule that matched. */
  readonly rule: string | null;
  /** True if that rule says that the platform answers this download with a redirect. */
  readonly redirect?: boolean;
}

export const NO_TAGS = {
  ...Object.fromEntries(tagFields.map(({ property }) => [property, null])),
  rule: null,
  redirect: false,
} as Tags;

/** The tags of a URL that no rule matches. */
export function withoutAction(database: string | null, subDatabase: string | null): Tags {
  return { ...NO_TAGS, database, subDatabase };
}

export type TagColumns = Readonly<Record<TagColumn, string | null>>;

/** The fields of `tags`, under their columns' names. */
export function tagColumnsOf(tags: Tags): TagColumns {
  return Object.fromEntries(tagFields.map(({ property, column }) => [column, tags[property]])) as TagColumns;
}
