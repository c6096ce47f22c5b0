import { type Act, isFirst } from './act.js';

/**
 * Marks the uses and the denials. A use is an item that was viewed or downloaded, once per session. A denial is an
 * item that was refused and not got by the same action, once per session. `acts` are one database's, in order.
 */
export function markUses(acts: readonly Act[]): void {
  const used = new Set<string>();
  const got = { view: new Set<string>(), download: new Set<string>() };
  for (const act of acts) {
    if (!act.served || (act.action !== 'view' && act.action !== 'download')) continue;
    got[act.action].add(act.item);
    act.isUse = isFirst(used, act.item);
  }
  const denied = new Set<string>();
  for (const act of acts) {
    if (act.action !== 'view' && act.action !== 'download') continue;
    if (act.served && act.action === 'download') act.sessionDownloads = got.download.size;
    act.denied = act.answer === 'refusal' && !got[act.action].has(act.item);
    act.isDenial = act.denied && isFirst(denied, act.item);
  }
}
