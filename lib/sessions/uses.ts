import type { Act } from './act.js';

/** What has become of an item in a session, as bits. */
const [VIEWED, DOWNLOADED, DENIED] = [1, 2, 4];

const bitOf = ({ action }: Act): number => (action === 'view' ? VIEWED : action === 'download' ? DOWNLOADED : 0);

/**
 * Marks the uses and the denials. A use is an item that was viewed or downloaded, once per session. A denial is an
 * item that was refused and not got by the same action, once per session. `acts` are one database's, in order.
 */
export function markUses(acts: readonly Act[]): void {
  const fates = new Map<string, number>();
  let downloads = 0;
  for (const act of acts) {
    if (!act.served || bitOf(act) === 0) continue;
    const fate = fates.get(act.item) ?? 0;
    fates.set(act.item, fate | bitOf(act));
    act.isUse = fate === 0;
    if (act.action === 'download' && !(fate & DOWNLOADED)) downloads++;
  }
  for (const act of acts) {
    if (act.served && act.action === 'download') act.sessionDownloads = downloads;
    if (act.answer !== 'refusal' || bitOf(act) === 0) continue;
    const fate = fates.get(act.item) ?? 0;
    act.denied = !(fate & bitOf(act));
    act.isDenial = act.denied && !(fate & DENIED);
    if (act.denied) fates.set(act.item, fate | DENIED);
  }
}
