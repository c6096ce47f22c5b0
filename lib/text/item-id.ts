import { percentDecode } from './decode.js';

/**
 * The one spelling of an item's id: `maps%3A12` is `maps:12`. So is `maps%253A12`, as a link that was encoded twice has
 * it. That also makes it safe to give an id that is decoded already.
 */
export function decodedItemId(id: string): string {
  return id.includes('%') ? percentDecode(id.replace(/%(?:25)+(?=[0-9a-f]{2})/gi, '%')) : id;
}
