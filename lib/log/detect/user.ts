import type { Column } from './column.js';
import { isAttribute, isRandom } from './values.js';

const isCapitalised = (value: string): boolean => /^\p{Lu}[\p{Ll}'.-]/u.test(value);

/** How much a column's values look like user names, for choosing between columns that tell the same readers apart. */
function likeness(column: Column): number {
  if (column.kind === 'e-mail addresses') return 2;
  return column.mostly(isAttribute) || column.mostly(isRandom) ? 0 : 1;
}

/** Whether `coarse` describes the readers that `fine` names. The other way round, `fine` is a session and `coarse` its user. */
function describes(coarse: Column, fine: Column): boolean {
  const [few, many] = [coarse.distinct.length, fine.distinct.length];
  return (
    likeness(fine) > likeness(coarse) ||
    coarse.mostly(isAttribute) ||
    (few === 1 && many > 2) ||
    (few <= 12 && many >= 10 * few)
  );
}

/**
 * Whether neighbouring columns are the words of one name, as in `Jane Doe`. `hasOwnPlace` says that they stand where
 * `%u` usually does, after a field for the ident or the session.
 */
export function isOneName(candidates: readonly Column[], hasOwnPlace: boolean): boolean {
  const [first, second] = candidates;
  if (!first || !second || candidates.some(({ kind }) => kind !== 'words')) return false;
  if (candidates.every((column) => column.mostly(isCapitalised))) return hasOwnPlace;
  // Two readers are too few to show that a word which they share is a field of its own.
  if (first.distinct.length === 2 && second.distinct.length === 1 && likeness(second) >= likeness(first))
    return hasOwnPlace;
  const areAlike = first.determines(second) === second.determines(first) && likeness(first) === likeness(second);
  return hasOwnPlace && areAlike;
}

/**
 * The columns that may be the user's, of those that could be by their shape. It is one column if their values settle
 * it: a user goes with one value of each attribute, and an attribute with several users.
 */
export function likelyUsers(candidates: readonly Column[]): Column[] {
  if (candidates.length < 2) return [...candidates];
  const finest = candidates.filter((column) => candidates.every((other) => column.determines(other)));
  const most = Math.max(...finest.map(({ distinct }) => distinct.length));
  // The last of equals is the user, as in the common log format.
  const [best] = finest
    .filter(({ distinct }) => distinct.length === most)
    .reverse()
    .sort((a, b) => likeness(b) - likeness(a));
  if (!best) {
    const likeliest = Math.max(...candidates.map(likeness));
    return candidates.filter((column) => likeness(column) === likeliest);
  }
  const later = candidates.slice(candidates.indexOf(best) + 1).filter(({ distinct }) => distinct.length < most);
  const rival = later.findLast((column) => !describes(column, best));
  if (!rival) return [best];
  return likeness(rival) > likeness(best) ? [rival] : [best, rival];
}
