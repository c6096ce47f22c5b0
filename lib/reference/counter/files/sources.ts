import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { BadFileError, codeOf } from '../../../base/errors.js';
import { decodeDocument } from '../../../text/charset.js';
import { grouped } from '../../../text/counts.js';
import { isGzip, tabRows } from '../../kbart/tab-rows.js';
import { NotTextError } from '../../sheets/csv.js';
import { checkNoSheet, type Grid, gridsOf, isWorkbook, startOf } from '../../sheets/grids.js';
import { counter4 } from '../header.js';
import { LIMITS, tooLarge } from '../limits.js';
import type { ReportFile } from '../report.js';
import { jsonReport } from './json-report.js';
import type { Source } from './lines.js';
import { headOf } from './table-head.js';
import { tableReport } from './table-report.js';

function checkSize(place: string, bytes: number): void {
  if (bytes > LIMITS.megabytes * 1e6) throw tooLarge(place, `${grouped(LIMITS.megabytes)} MB`);
}

/** The path of a file's content: its own, or that of a copy in `folder` if it is gzipped. */
export async function unpacked(place: string, path: string, folder: string): Promise<string> {
  checkSize(place, (await stat(path)).size);
  if (!(await isGzip(path))) return path;
  const copy = join(folder, 'unpacked');
  async function* limited(pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const piece of pieces) {
      size += piece.length;
      checkSize(place, size);
      yield piece;
    }
  }
  await pipeline(createReadStream(path), createGunzip(), limited, createWriteStream(copy)).catch((error: unknown) => {
    if (!codeOf(error)?.startsWith('Z_')) throw error;
    throw new BadFileError(`${place}: it is a gzip file that is damaged or cut off. Download it again.`);
  });
  return copy;
}

const noReport = (place: string): BadFileError =>
  new BadFileError(
    `${place}: it is no COUNTER 5 report, as none of its first rows has headings with Metric_Type. Load the file as the vendor gave it.`,
  );

async function sheetReports(place: string, file: ReportFile, warn: (text: string) => void): Promise<Source[]> {
  const grids = await gridsOf(file.path, file);
  const heads = await Promise.all(grids.map(headOf));
  const tables = grids.flatMap((grid, at) => (heads[at] ? { grid, head: heads[at] } : []));
  // Beside a report, a table without a header is somebody's extract of it.
  const named = tables.filter(({ head }) => head.header.id || head.header.name);
  const chosen = named.length > 0 ? named : tables;
  if (chosen.length === 0) throw noReport(place);
  for (const { grid } of tables.filter((table) => !chosen.includes(table)))
    warn(`The sheet "${grid.sheet}" was left out, since it has no Report_ID.`);
  return chosen.map(({ grid, head }) =>
    tableReport(grids.length > 1 ? `${place}, sheet "${grid.sheet}"` : place, grid, head, true),
  );
}

async function textReport(place: string, file: ReportFile): Promise<Source> {
  const { path, encoding = 'UTF-8' } = file;
  const tabs: Grid = { place, separator: '\t', rows: () => tabRows(path, encoding) };
  const end = await buffer(createReadStream(path, { start: Math.max(0, (await stat(path)).size - 2) }));
  let fault: unknown;
  for (const grid of [tabs, ...(await gridsOf(path, { encoding }, [',', ';', '|']))]) {
    try {
      const head = await headOf(grid);
      if (head) return tableReport(place, grid, head, end.includes('\n') || end.includes('\r'));
    } catch (error) {
      if (error instanceof NotTextError || !(error instanceof BadFileError)) throw error;
      // Under the wrong separator, quotes may not pair up.
      if (error.message === counter4(grid.place).message) fault = error;
    }
  }
  throw fault ?? noReport(place);
}

/** Finds the reports in a file that is not gzipped. Its kind is told by its content. */
export async function sourcesOf(place: string, file: ReportFile, warn: (text: string) => void): Promise<Source[]> {
  if (await isWorkbook(file.path)) return sheetReports(place, file, warn);
  checkNoSheet(place, file);
  const start = decodeDocument(await startOf(file.path), { declared: 'utf-8' }).trimStart();
  if (start === '') throw new BadFileError(`${place}: it is empty. Download it again.`);
  if (/^(?:\{|\[\s*[{\]]|"\s*(?:[{[]\s*(?:\\|\{)))/.test(start)) return [jsonReport(place, file)];
  if (/^<.*niso\.org\/schemas\/(?:counter|sushi)/s.test(start)) throw counter4(place);
  return [await textReport(place, file)];
}
