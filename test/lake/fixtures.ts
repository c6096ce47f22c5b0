import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { folderWith } from '../support/folders.js';

// Each was written by a release, and is never written again. See their README.
export const FIXTURES = 'test/cases/lakes';
export const env = { CARREL_KEY: 'the key of the fixture lakes' };

export function copyOf(name) {
  const folder = folderWith();
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  return folder;
}

/** By table or view, its released columns as `sql`, and the `rows` that the release gave, with its wrong figures corrected. */
export function releasedViews(name) {
  const views = JSON.parse(readFileSync(join(FIXTURES, name, 'views.json'), 'utf8'));
  // The release gave 2 / 366. It took 13 March for a covered day, though the proxy's logs span five minutes of it.
  if (name === 'format-1-full') views.cost_per_use.rows[0].coverage = expect.closeTo(1 / 366, 12);
  return views;
}
