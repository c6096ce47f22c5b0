import { BadFileError } from '../../base/errors.js';
import { grouped } from '../../text/counts.js';
import type { Row } from '../sheets/csv.js';
import { findHeader, type Headed, NoHeaderError } from '../sheets/find-header.js';
import { checkNoSheet, type Grid, gridsOf, isWorkbook } from '../sheets/grids.js';
import { HeaderFinder, type Layout } from '../sheets/headers.js';
import { RowChecks } from '../sheets/row-checks.js';
import { Sheet, type SheetOptions } from '../sheets/sheet.js';
import { checkSize, isGzip, MOST_ROWS, tabRows, tooLarge } from './tab-rows.js';

const columns = {
  publication_title: [],
  print_identifier: [],
  online_identifier: [],
  date_first_issue_online: [],
  date_last_issue_online: [],
  title_url: [],
  title_id: [],
  embargo_info: [],
  coverage_depth: [],
  publisher_name: [],
  publication_type: [],
  preceding_publication_title_id: [['preceding_publication_id', 'preceeding_publication_title_id']],
  subject: [['subjects']],
} as const;

export type KbartColumn = keyof typeof columns;

const layout: Layout<KbartColumn> = { required: ['publication_title'], key: 'publication_title', columns };

/** The columns by which a use can be matched to a row. */
export const NAMING: readonly KbartColumn[] = ['print_identifier', 'online_identifier', 'title_url', 'title_id'];
const ROWS_TO_TELL_BY = 50;

/** Whether most of the first rows have tabs between their cells. A stray tab in a CSV file must not decide it. */
async function hasTabs(grid: Grid): Promise<boolean> {
  let [tabs, others] = [0, 0];
  for await (const { number, untidied } of grid.rows()) {
    if (number > ROWS_TO_TELL_BY) break;
    if (untidied.length > 1) tabs++;
    else if (/[,;|]/.test(untidied[0] ?? '')) others++;
  }
  return tabs > 0 && tabs >= others;
}

async function gridsOfList(path: string, options: SheetOptions): Promise<Grid[]> {
  const tabs: Grid = { place: path, separator: '\t', rows: () => tabRows(path, options.encoding) };
  if (await isWorkbook(path)) return gridsOf(path, options);
  checkNoSheet(path, options);
  if (await isGzip(path)) {
    if (await hasTabs(tabs)) return [tabs];
    throw new BadFileError(`${path}: it is a gzip file whose text has no tabs between its cells. Unpack it first.`);
  }
  const saved = await gridsOf(path, options, [',', ';', '|']);
  return (await hasTabs(tabs)) ? [tabs] : saved;
}

/** A KBART list as its publisher ships it, or as a spreadsheet has saved it again. */
export class ListFile {
  private constructor(
    readonly sheet: Sheet<KbartColumn>,
    private readonly headed: Headed,
  ) {}

  static async open(path: string, options: SheetOptions): Promise<ListFile> {
    await checkSize(path);
    const finder = new HeaderFinder(layout, options.columns);
    const headed = await findHeader(path, await gridsOfList(path, options), finder).catch((error: unknown) => {
      if (!(error instanceof NoHeaderError)) throw error;
      throw new BadFileError(`${error.message}\nIt does not seem to be a KBART list. Ask its vendor for one.`);
    });
    const sheet = new Sheet(headed, finder);
    if (NAMING.some((name) => sheet.positionOf(name) >= 0)) return new ListFile(sheet, headed);
    throw new BadFileError(
      `${sheet.place}: it has none of the KBART columns ${NAMING.join(', ')}, so no use could be matched to it. ` +
        'Give your own headers, as in --column print_identifier=HEADER',
    );
  }

  /** Streams the rows below the header. Unlike a sheet of costs, a list is not refused for a row of another width. */
  async *rows(): AsyncGenerator<Row> {
    const { place, separator, header, headers } = this.sheet;
    const title = this.sheet.positionOf('publication_title');
    // Only between commas or semicolons can an unclosed quote merge rows.
    const checks = separator && separator !== '\t' ? new RowChecks(place, separator, header, title) : undefined;
    for await (const row of this.headed.grid.rows()) {
      if (row.number > MOST_ROWS) throw tooLarge(place, `${grouped(MOST_ROWS)} rows`);
      if (row.number <= header.number || row.cells[title] === headers[title]) continue;
      if (row.cells.length <= headers.length) checks?.add({ ...row, spacedAt: [] });
      yield row;
    }
    checks?.finish();
  }
}
