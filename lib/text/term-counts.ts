export type TermCount = [term: string, count: number];

const alphabet = new Intl.Collator('en');

/** Counts each term, and sorts the counts: the most frequent first, then in alphabetical order. */
export function countTerms(terms: Iterable<string>): TermCount[] {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || alphabet.compare(a, b) || (a < b ? -1 : 1));
}
