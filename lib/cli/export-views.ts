import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../base/errors.js';
import type { QueryResult, Value } from '../base/values.js';
import type { QueryEngine } from '../query/engine.js';
import { Names } from '../reference/names.js';
import { type View, views } from '../views/views.js';
import type { LakeOptions } from './options.js';
import { checkOutFile, replaceFile } from './out-file.js';
import { csvText } from './output.js';
import { withReader } from './reader.js';
import { clearProgress, counted, showProgress, warn } from './terminal.js';
import type { ViewRows } from './workbook.js';

export interface ExportViewsOptions extends LakeOptions {
  readonly format?: 'xlsx' | 'csv';
  readonly out: string;
  readonly view?: readonly string[];
}

function chosenViews(wanted: readonly string[] | undefined): readonly View[] {
  const names = new Names(views.map(({ name }) => name));
  const unknown = wanted?.find((name) => !names.find(name));
  if (unknown !== undefined)
    throw new UsageError(`--view: there is no view ${unknown}. Did you mean ${names.nearest(unknown)}?`);
  return views.filter(({ name }) => wanted?.some((each) => names.find(each) === name) ?? true);
}

async function* results(engine: QueryEngine, chosen: readonly View[]): AsyncGenerator<[View, QueryResult]> {
  for (const [index, view] of chosen.entries()) {
    showProgress(index / chosen.length, view.name);
    const order = view.columns.map((_, at) => at + 1).join(', ');
    yield [view, await engine.query(`SELECT * FROM ${view.name} ORDER BY ${order}`)];
  }
  clearProgress();
}

async function* csvOf({ columns, pages }: QueryResult): AsyncGenerator<string> {
  // Without the mark, Excel takes the file for one in a legacy encoding.
  yield `\ufeff${csvText([columns])}`;
  for await (const page of pages) yield csvText(page);
}

async function toCsv(engine: QueryEngine, chosen: readonly View[], folder: string): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`--out: ${folder} is a file. CSV needs a folder, as each view gets a file.`);
  }
  for await (const [{ name }, result] of results(engine, chosen)) {
    await replaceFile(join(folder, `${name}.csv`), (draft) => writeFile(draft, csvOf(result)));
  }
}

async function toWorkbook(engine: QueryEngine, chosen: readonly View[], path: string): Promise<void> {
  checkOutFile(path);
  const all: ViewRows[] = [];
  for await (const [view, { pages }] of results(engine, chosen)) {
    const rows: (readonly Value[])[] = [];
    for await (const page of pages) rows.push(...page);
    all.push({ view, rows });
  }
  const { writeWorkbook } = await import('./workbook.js');
  await replaceFile(path, (draft) => writeWorkbook(draft, all));
}

export async function exportViewsCommand(options: ExportViewsOptions): Promise<number> {
  const { out, format = /\.xlsx$/i.test(out) ? 'xlsx' : 'csv' } = options;
  const chosen = chosenViews(options.view);
  await withReader({ ...options, views: views.map(({ name }) => name) }, ({ engine }) =>
    (format === 'csv' ? toCsv : toWorkbook)(engine, chosen, out),
  );
  warn(`Wrote ${counted(chosen.length, 'view')} to ${out}.`);
  return 0;
}
