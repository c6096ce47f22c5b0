import type { Monthly, Title } from '../../../analysis/dashboard/data.js';
import type { Scope } from './scope.js';
import { matcherOf, searchable } from './search.js';
import { filled, sparseSum } from './series.js';

export interface TitleRow {
  readonly title: Title;
  readonly uses: number;
  readonly denials: number;
  /** The names of the databases on which it was used or denied. */
  readonly databases: readonly string[];
}

/** What names a title in a link. Unlike its place in the data, this outlasts the next dashboard. */
export const titleKey = ({ numbers, name }: Title): string => numbers[0] ?? name;

/** The label also stops a spreadsheet from reading an ISBN as a number. */
export const numberText = (number: string): string => `${number.length > 9 ? 'ISBN' : 'ISSN'} ${number}`;

export function titleRow(title: Title, { period, databases }: Pick<Scope, 'period' | 'databases'>): TitleRow {
  const row = { title, uses: 0, denials: 0, databases: [] as string[] };
  for (const [place, usesByMonth, denialsByMonth] of title.usage) {
    const database = databases.get(place);
    if (!database) continue;
    const [uses, denials] = [sparseSum(usesByMonth, period), sparseSum(denialsByMonth, period)];
    row.uses += uses;
    row.denials += denials;
    if (uses + denials > 0) row.databases.push(database.name);
  }
  return row;
}

/** The most used first. */
export const titleRows = (titles: readonly Title[], scope: Pick<Scope, 'period' | 'databases'>): TitleRow[] =>
  titles.map((title) => titleRow(title, scope)).sort((a, b) => b.uses - a.uses || b.denials - a.denials);

export const isActive = ({ uses, denials }: TitleRow): boolean => uses + denials > 0;

const texts = new WeakMap<Title, string>();

export function titleMatcher(query: string): (title: Title) => boolean {
  const matches = matcherOf(query);
  if (query.trim() === '') return () => true;
  return (title) => {
    const text = texts.get(title) ?? searchable([title.name, ...title.numbers].join(' '));
    texts.set(title, text);
    return matches(text);
  };
}

/** The months in which all these databases' titles are counted. Like denials, they need logs that no older Carrel built. */
export const titledMonths = (months: readonly string[], { databases }: Pick<Scope, 'databases'>): boolean[] =>
  months.map((_, place) => [...databases.values()].every(({ denials }) => typeof denials[place] === 'number'));

/** A title's uses or denials in each of the data's months. */
export function titleMonths(title: Title, name: 'uses' | 'denials', months: readonly string[], scope: Scope): Monthly {
  const usage = title.usage.filter(([place]) => scope.databases.has(place));
  const own = new Map([...scope.databases].filter(([place]) => usage.some(([each]) => each === place)));
  const isKnown = titledMonths(months, own.size > 0 ? { databases: own } : scope);
  return filled(
    usage.map(([, uses, denials]) => (name === 'uses' ? uses : denials)),
    isKnown,
  );
}
