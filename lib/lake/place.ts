import { hash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PLACE = '.place';

const placeOf = (root: string): string => `${hash('sha256', realpathSync(root))}\n`;

/** Records where a local lake lies, as a hash of its path. */
export function notePlace(root: string): void {
  writeFileSync(join(root, PLACE), placeOf(root));
}

/** Whether a local lake lies elsewhere than was last recorded. False for one that has no record. */
export function hasMoved(root: string): boolean {
  const path = join(root, PLACE);
  return existsSync(path) && readFileSync(path, 'utf8') !== placeOf(root);
}
