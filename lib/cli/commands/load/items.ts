import type { LoadedItems } from '../../../api/load/items.js';
import { counted, grouped } from '../../../text/counts.js';

export function itemLines({ counts }: LoadedItems): string[] {
  if (!counts) return ['Loaded the items.'];
  return [
    `Loaded ${counted(counts.items, 'item')}.`,
    `${grouped(counts.matched)} of ${grouped(counts.items)} matched the lake.`,
  ];
}
