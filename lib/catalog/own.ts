import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../base/errors.js';
import { builtInCatalogData } from './built-in.js';
import { Catalog } from './catalog.js';
import { compileCatalog, spelling } from './compile.js';
import type { OwnCatalog } from './data.js';
import { exampleFaults } from './examples.js';
import { isWithin } from './shared-hosts.js';
import { StanzaReader } from './stanzas.js';

export interface CatalogSources {
  readonly files?: readonly string[];
  readonly stanzas?: readonly string[];
}

export interface ReadOptions {
  /** What messages call the config. */
  readonly origin: string;
  /** Where its relative paths start. */
  readonly folder: string;
  /** The feeds' `proxyHosts`, which no stanza can claim. */
  readonly proxyHosts?: readonly string[];
  warn(message: string): void;
}

/** Compiles a library's own files and stanzas. Throws `UsageError`, naming the file and the line. */
export function readOwnCatalog({ files = [], stanzas = [] }: CatalogSources, options: ReadOptions): OwnCatalog {
  const pathOf = (key: keyof CatalogSources, name: string): string => {
    const path = resolve(options.folder, name);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
    throw new UsageError(`${options.origin}: catalog.${key}: there is no file ${name}. Give its path from the config.`);
  };
  const builtIn = builtInCatalogData();
  const texts = files.map((name) => ({ name, text: readFileSync(pathOf('files', name), 'utf8') }));
  const { data, examples } = compileCatalog(texts, builtIn);

  const reader = new StanzaReader();
  for (const name of stanzas) {
    const before = reader.titles.size;
    reader.read(pathOf('stanzas', name), name);
    if (reader.titles.size === before) options.warn(`${name} names no new host under a Title. It must be UTF-8 text.`);
  }
  const [first, ...others] = reader.missing;
  if (first !== undefined) {
    const more = others.length > 0 ? `, nor are those of ${others.length} more such lines` : '';
    options.warn(`${first}: the file of this IncludeFile is not there${more}. Copy it beside the config to use it.`);
  }
  const names = [...Object.keys(data.databases), ...Object.keys(builtIn.databases)];
  const spelt = new Map([...new Set(reader.titles.values())].map((title) => [title, spelling(title, names)]));
  // A proxy's name is kept only if some stanza reaches it or a host below it.
  const claimed = [...reader.titles.keys()].map((key) => key.replace(/^\./, ''));
  const proxyHosts = [...new Set([...reader.proxyHosts, ...(options.proxyHosts ?? [])])].filter((proxy) =>
    claimed.some((name) => isWithin(proxy, name) || isWithin(name, proxy)),
  );
  const own = {
    ...data,
    ...(proxyHosts.length > 0 && { proxyHosts }),
    stanzas: Object.fromEntries([...reader.titles].map(([key, title]) => [key, spelt.get(title) ?? title])),
  };

  for (const fault of exampleFaults(examples, new Catalog(builtIn, own))) options.warn(fault);
  return own;
}
