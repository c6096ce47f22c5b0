import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of a file that ships with Carrel, whether the caller runs from the source or from a bundle. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('carrel/package.json')), ...parts);
}
