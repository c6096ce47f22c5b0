import type { Entry } from './subscription-rows.js';

/** Sorts entries into lists that share a key. */
export function groupedBy<Each>(entries: readonly Each[], keyOf: (entry: Each) => string | undefined): Each[][] {
  const groups = new Map<string | undefined, Each[]>();
  for (const entry of entries) {
    const group = groups.get(keyOf(entry)) ?? [];
    group.push(entry);
    groups.set(keyOf(entry), group);
  }
  return [...groups.values()];
}

/** The funds that pay for a subscription, as one text. */
export function fundsOf(entries: readonly Entry[]): string | null {
  return [...new Set(entries.flatMap(({ fund }) => fund ?? []))].sort().join('; ') || null;
}

/**
 * Whether the rows of a package repeat its whole cost, although they name several funds. They do if each database has
 * one row, and the costs are all the same.
 */
export function repeatsWholeCost(entries: readonly Entry[]): boolean {
  const paid = entries.filter(({ cost }) => cost);
  return (
    groupedBy(paid, ({ fund }) => fund).length > 1 &&
    groupedBy(entries, ({ database }) => database).length === entries.length &&
    paid.every(({ cost }) => cost === paid[0]?.cost)
  );
}
