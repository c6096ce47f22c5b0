import { type TitleProperty, titleProperties } from '../catalog/tags.js';
import type { Act } from './act.js';

const isOfItem = ({ action }: Act): boolean => action !== null && action !== 'search';

function share(acts: readonly Act[], property: TitleProperty): void {
  const shown = new Map<string, string>();
  for (const act of acts) {
    const value = act[property];
    if (value !== null && !shown.has(act.item)) shown.set(act.item, value);
  }
  for (const act of acts) {
    if (act[property] !== null) continue;
    act[property] = shown.get(act.item) ?? null;
    act.hasBorrowedTitle ||= act[property] !== null;
  }
}

/**
 * Gives an item's pages and legs the ISSN, ISBN and title key that they lack, from the first of them to show each.
 * `acts` are one database's, in order, with their legs joined.
 */
export function shareTitles(acts: readonly Act[]): void {
  if (!acts.some(({ issn, isbn, titleKey }) => (issn ?? isbn ?? titleKey) !== null)) return;
  const ofItems = acts.filter(isOfItem);
  for (const property of titleProperties) {
    const showing = ofItems.reduce((count, act) => count + Number(act[property] !== null), 0);
    if (showing > 0 && showing < ofItems.length) share(ofItems, property);
  }
}
