import type { Backend } from '../backend.js';
import type { LoadOptions, OwnOption } from './options.js';

type Loader<Files> = (backend: Backend, files: Files, options: LoadOptions) => Promise<{ readonly kind: string }>;

/** A kind of reference file. Its loader is imported when it is needed, since every command reads this list. */
export type KindDefinition = { readonly options: readonly OwnOption[] } & (
  | { readonly files: 'one'; loader(): Promise<Loader<string>> }
  | { readonly files: 'several'; loader(): Promise<Loader<readonly string[]>> }
);

/** What `load` takes. `options` are those that apply besides the options of any sheet. */
export const kinds = {
  patrons: {
    files: 'one',
    options: ['asOf', 'userDomain'],
    loader: async () => (await import('./patrons.js')).loadPatrons,
  },
  subscriptions: {
    files: 'one',
    options: [],
    loader: async () => (await import('./subscriptions.js')).loadSubscriptions,
  },
  prices: { files: 'one', options: [], loader: async () => (await import('./prices.js')).loadPrices },
  items: { files: 'one', options: [], loader: async () => (await import('./items.js')).loadItems },
  titles: {
    files: 'several',
    options: ['database', 'package', 'replace'],
    loader: async () => (await import('./titles.js')).loadTitles,
  },
  counter: { files: 'several', options: ['database'], loader: async () => (await import('./counter.js')).loadCounter },
} as const satisfies Record<string, KindDefinition>;

export type ReferenceKind = keyof typeof kinds;

type Results = { [Kind in ReferenceKind]: Awaited<ReturnType<Awaited<ReturnType<(typeof kinds)[Kind]['loader']>>>> };

export type Loaded<Kind extends ReferenceKind> = Results[Kind];
export type LoadResult = Loaded<ReferenceKind>;

export const kindNames = Object.keys(kinds) as ReferenceKind[];
