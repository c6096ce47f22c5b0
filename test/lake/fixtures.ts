import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../support/folders.js';

// Each was written by a release, and is never written again. See their README.
export const FIXTURES = 'test/cases/lakes';
export const env = { CARREL_KEY: 'the key of the fixture lakes' };

export function copyOf(name) {
  const folder = folderWith();
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  return folder;
}
