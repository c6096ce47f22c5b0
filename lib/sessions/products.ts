import type { Act } from './act.js';

/**
 * Gives a request that names no product the one that its session entered the platform by, or the one under which its
 * item was last named. Nothing is inferred from a request to the discovery service on, until the session enters by a
 * product again. `acts` are one database's, in order.
 */
export function inferProducts(acts: readonly Act[]): void {
  if (acts.every(({ products }) => products === null)) return;
  let entry: string | null = null;
  let isInDiscovery = false;
  const ofItem = new Map<string | null, string>();
  for (const act of acts) {
    const { products, subDatabase, itemId } = act;
    if (products === 'discovery') [entry, isInDiscovery] = [null, true];
    else if (products === null) continue;
    else if (subDatabase === null) {
      act.subDatabase = isInDiscovery ? null : (ofItem.get(itemId) ?? entry);
      act.isProductInferred = act.subDatabase !== null;
    } else if (itemId === null) [entry, isInDiscovery] = [subDatabase, false];
    else {
      // An item that is found from one product can belong to another, so it is an entry only if there has been none.
      ofItem.set(itemId, subDatabase);
      if (!isInDiscovery) entry ??= subDatabase;
    }
  }
}
