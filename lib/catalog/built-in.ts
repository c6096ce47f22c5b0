import { readFileSync } from 'node:fs';
import { packagePath } from '../base/package-path.js';
import { Catalog } from './catalog.js';
import type { CatalogData, OwnCatalog } from './data.js';

/** The catalogue that ships with Carrel, as the build compiled it. */
export function builtInCatalogData(): CatalogData {
  return JSON.parse(readFileSync(packagePath('dist', 'catalog.json'), 'utf8'));
}

/** That catalogue, with a library's own additions. */
export function catalogWith(own: OwnCatalog | undefined): Catalog {
  return new Catalog(builtInCatalogData(), own);
}
