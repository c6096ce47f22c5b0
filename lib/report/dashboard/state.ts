// All that a reader has chosen, as it is written in a link: `#database?name=JSTOR&year=2026`.

export interface State {
  readonly page: string;
  readonly choices: Readonly<Record<string, string>>;
}

/** A choice that is null or empty goes back to its default. */
export type Changes = Readonly<Record<string, string | null>>;

/** The choices that follow a reader from page to page. */
const FILTERS: readonly string[] = ['year', 'from', 'to', 'subject'];

export function stateOf(hash: string): State {
  const [page, ...query] = hash.replace(/^#/, '').split('?');
  return { page: page || 'overview', choices: Object.fromEntries(new URLSearchParams(query.join('?'))) };
}

export function hashOf({ page, choices }: State): string {
  const query = new URLSearchParams(choices).toString();
  return `#${page}${query && `?${query}`}`;
}

export function changed({ page, choices }: State, changes: Changes): State {
  const entries = Object.entries({ ...choices, ...changes });
  return { page, choices: Object.fromEntries(entries.filter((entry): entry is [string, string] => Boolean(entry[1]))) };
}

/** Another page, under the same filters. */
export function movedTo({ choices }: State, page: string, changes: Changes = {}): State {
  const filters = Object.entries(choices).filter(([name]) => FILTERS.includes(name));
  return changed({ page, choices: Object.fromEntries(filters) }, changes);
}

/** Changes which rows the tables have, and so turns each back to its first ones. */
export function refiltered(state: State, changes: Changes): State {
  const paged = Object.keys(state.choices).filter((name) => name.endsWith('.page'));
  return changed(state, { ...Object.fromEntries(paged.map((name) => [name, null])), ...changes });
}
