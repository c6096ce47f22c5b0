// Rewrites the sample logs and reference files from fixed seeds: npx tsx bin/dev/make-samples.ts
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packagePath } from '../../lib/base/package-path.js';
import { sampleFiles } from './samples/files.js';
import { referenceFiles } from './samples/references.js';
import { stolenAccountFiles } from './samples/stolen-account.js';

function writeLogs(folder: string, files: ReadonlyMap<string, string>): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, text] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, name.endsWith('.gz') ? gzipSync(text, { level: 9, memLevel: 9 }) : text);
  }
}

writeLogs(packagePath('sample-logs', 'logs'), sampleFiles());
writeLogs(packagePath('sample-logs', 'stolen-account', 'logs'), stolenAccountFiles());
mkdirSync(packagePath('sample-logs', 'counter'), { recursive: true });
for (const [name, text] of referenceFiles()) writeFileSync(packagePath('sample-logs', name), text);
