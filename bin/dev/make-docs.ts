// Rewrites the parts of docs/ that come from the code.
import { readFileSync, writeFileSync } from 'node:fs';
import { generatedParts, MARKER } from './docs/pages.js';

for (const [path, generate] of Object.entries(generatedParts)) {
  const [written] = readFileSync(path, 'utf8').split(MARKER);
  writeFileSync(path, `${written}${MARKER}\n\n${generate()}`);
}
