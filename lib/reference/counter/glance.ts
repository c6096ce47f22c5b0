import { readFile } from 'node:fs/promises';
import { exceptionsIn } from './exceptions.js';
import type { Glance } from './report.js';

/** Reads the exceptions of a JSON file, and stores nothing. */
export async function glanceAt(path: string): Promise<Glance> {
  const text = await readFile(path, 'utf8');
  return { exceptions: exceptionsIn(text), hasItems: /"Report_Items"\s*:\s*\[\s*\{/i.test(text) };
}
