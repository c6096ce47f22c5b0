import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../../base/errors.js';
import type { QueryResult, Value } from '../../base/values.js';
import type { QueryEngine } from '../../query/engine.js';
import { Names } from '../../reference/names.js';
import { csvText } from '../../text/cells.js';
import { type View, views } from '../../views/views.js';
import type { Backend } from '../backend.js';
import type { Listener } from '../options.js';
import { checkOutFile, replaceFile } from '../out-file.js';
import type { ViewRows } from './workbook.js';

export interface ExportViewsOptions {
  /** @default xlsx if the path ends so, else csv */
  readonly format?: 'xlsx' | 'csv';
  /** @default all the views */
  readonly views?: readonly string[];
}

function chosenViews(wanted: readonly string[] | undefined): readonly View[] {
  const names = new Names(views.map(({ name }) => name));
  const unknown = wanted?.find((name) => !names.find(name));
  if (unknown !== undefined)
    throw new UsageError(`--view: there is no view ${unknown}. Did you mean ${names.nearest(unknown)}?`);
  return views.filter(({ name }) => wanted?.some((each) => names.find(each) === name) ?? true);
}

type Results = AsyncIterable<[View, QueryResult]>;

/** Calls `onRow` if the result has a row. */
async function* watched({ pages }: QueryResult, onRow: () => void): QueryResult['pages'] {
  for await (const page of pages) {
    if (page.length > 0) onRow();
    yield page;
  }
}

/** Adds to `personal` the name of each view that gives a row about one visitor. */
async function* resultsOf(
  engine: QueryEngine,
  chosen: readonly View[],
  { progress }: Listener,
  personal: Set<string>,
): Results {
  for (const [index, view] of chosen.entries()) {
    progress(index / chosen.length, view.name);
    const order = view.columns.map((_, at) => at + 1).join(', ');
    const result = await engine.query(`SELECT * FROM ${view.name} ORDER BY ${order}`);
    const hasPseudonyms = view.columns.some(({ name }) => name === 'visitor');
    yield [view, hasPseudonyms ? { ...result, pages: watched(result, () => personal.add(view.name)) } : result];
  }
}

async function* csvOf({ columns, pages }: QueryResult): AsyncGenerator<string> {
  // Without the mark, Excel takes the file for one in a legacy encoding.
  yield `\ufeff${csvText([columns])}`;
  for await (const page of pages) yield csvText(page);
}

async function toCsv(results: Results, folder: string): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`--out: ${folder} is a file. CSV needs a folder, as each view gets a file.`);
  }
  for await (const [{ name }, result] of results) {
    await replaceFile(join(folder, `${name}.csv`), (draft) => writeFile(draft, csvOf(result)));
  }
}

async function toWorkbook(results: Results, path: string): Promise<void> {
  checkOutFile(path);
  const all: ViewRows[] = [];
  for await (const [view, { pages }] of results) {
    const rows: (readonly Value[])[] = [];
    for await (const page of pages) rows.push(...page);
    all.push({ view, rows });
  }
  const { writeWorkbook } = await import('./workbook.js');
  await replaceFile(path, (draft) => writeWorkbook(draft, all));
}

export async function exportViews(backend: Backend, out: string, options: ExportViewsOptions): Promise<string[]> {
  const { format = /\.xlsx$/i.test(out) ? 'xlsx' : 'csv' } = options;
  if (format !== 'csv' && format !== 'xlsx') throw new UsageError('--format: give xlsx or csv.');
  const chosen = chosenViews(options.views);
  const write = format === 'csv' ? toCsv : toWorkbook;
  const personal = new Set<string>();
  await backend.read(
    ({ engine }) => write(resultsOf(engine, chosen, backend.surroundings, personal), out),
    views.map(({ name }) => name),
  );
  if (personal.size > 0) {
    backend.surroundings.warn(
      `${out} holds readers' pseudonyms, with what each did, in ${[...personal].join(' and ')}. ` +
        'Before you pass it on, delete those, or export only the views that you need with --view.',
    );
  }
  return chosen.map(({ name }) => name);
}
