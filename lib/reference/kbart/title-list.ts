import { basename } from 'node:path';
import { BadFileError } from '../../base/errors.js';
import { counted } from '../../text/counts.js';
import { isbnOf, issnOf } from '../../text/standard-numbers.js';
import type { Row } from '../sheets/csv.js';
import type { SheetOptions } from '../sheets/sheet.js';
import { ENCODING_REMEDY } from '../sheets/text-stream.js';
import { CoverageDates, type DateColumn, dayInName } from './coverage-dates.js';
import { type KbartColumn, ListFile, NAMING } from './list-file.js';
import { looksLikeUrl, type PlaceFinder } from './title-urls.js';

/** The columns of `titles` that one row of a list settles alone. */
export const LISTED_COLUMNS = [
  ...['title', 'kind', 'print_issn', 'online_issn', 'print_isbn', 'online_isbn', 'title_id', 'title_url', 'title_key'],
  ...['preceding_title_id', 'publisher', 'first_issue', 'last_issue', 'embargo', 'coverage_depth', 'subject'],
  'url_database',
] as const;

export type ListedTitle = Readonly<Record<(typeof LISTED_COLUMNS)[number], string | null>>;

const faults = {
  odd: (rows: string) =>
    `Left out: ${rows}. An odd row has no publication_title, is a total, or has cells out of their columns.`,
  number: (rows: string) => `An identifier is no valid ISSN or ISBN, and was left empty, in ${rows}.`,
  date: (rows: string) => `A date of coverage cannot be read, and was left empty, in ${rows}.`,
  encoding: (rows: string) =>
    `Some letters could not be read in ${rows}. If the list is not UTF-8, load it with --replace, and ${ENCODING_REMEDY}.`,
} as const;

type Fault = keyof typeof faults;

/** The share of its rows that must be on one database for a list to be that platform's own. */
const OWN_SHARE = 0.9;

function kindOf(type: string, hasIssn: boolean, hasIsbn: boolean): string | null {
  if (/^(?:serial|journal|periodical|zeitschrift)/i.test(type)) return 'journal';
  if (/^(?:monogra|(?:e-?)?(?:books?|buch)$)/i.test(type)) return 'book';
  // A book in a series has the ISSN of the series too.
  if (hasIsbn) return 'book';
  return hasIssn ? 'journal' : null;
}

function depthOf(cell: string): string | null {
  return cell.toLowerCase().replace(/^(?:full[ -]?text|volltext)$/, 'fulltext') || null;
}

export interface ListOptions extends SheetOptions {
  /** The database of the rows whose URL names none. */
  readonly database?: string;
}

/** One reading of a KBART list. Its counts are complete once `titles` has ended. */
export class TitleList {
  readonly listedOn: string | null;
  /** How many titles each database has. */
  readonly databases = new Map<string | null, number>();
  private onUnknownPlatforms = 0;
  private readonly found = new Map<Fault, { rows: number; first: number; last: number }>();
  private readonly dates: CoverageDates;

  private constructor(
    readonly path: string,
    private readonly file: ListFile,
    private readonly placeOf: PlaceFinder,
    private readonly database: string | null,
  ) {
    this.listedOn = dayInName(basename(path));
    this.dates = new CoverageDates(file);
  }

  static async open(path: string, placeOf: PlaceFinder, options: ListOptions): Promise<TitleList> {
    return new TitleList(path, await ListFile.open(path, options), placeOf, options.database ?? null);
  }

  async *titles(): AsyncGenerator<ListedTitle> {
    for await (const row of this.file.rows()) {
      if (this.isOdd(row)) this.note('odd', row);
      else yield await this.titleOf(row);
    }
    if (this.rows === 0) throw new BadFileError(`${this.file.sheet.place}: it has no title below its header.`);
  }

  get rows(): number {
    return [...this.databases.values()].reduce((sum, rows) => sum + rows, 0);
  }

  get oddRows(): number {
    return this.found.get('odd')?.rows ?? 0;
  }

  /** The database whose own list this is, and whose URLs may therefore show its `title_id`s. */
  get platform(): string | null {
    const placed = this.rows - (this.databases.get(null) ?? 0);
    const isOwn = ([database, rows]: [string | null, number]): boolean =>
      database !== null && rows >= OWN_SHARE * placed && rows >= this.onUnknownPlatforms;
    return [...this.databases].find(isOwn)?.[0] ?? null;
  }

  get warnings(): string[] {
    const { place, warnings } = this.file.sheet;
    const own = [...this.found].map(([fault, { rows, first }]) =>
      faults[fault](`${counted(rows, fault === 'odd' ? 'odd row' : 'row')}, from row ${first}`),
    );
    return [...warnings, ...own].map((warning) => `${place}: ${warning}`);
  }

  private note(fault: Fault, { number }: Row): void {
    const { rows = 0, first = number, last } = this.found.get(fault) ?? {};
    if (last !== number) this.found.set(fault, { rows: rows + 1, first, last: number });
  }

  private isOdd(row: Row): boolean {
    const { sheet } = this.file;
    // A line without any separator is a note, or the rest of a broken cell.
    if (sheet.cell(row, 'publication_title') === '' || (sheet.separator && row.cells.length === 1)) return true;
    if (looksLikeUrl(sheet.cell(row, 'title_url'))) return false;
    const isTotal = /^(?:grand )?totals?:?$/i.test(sheet.cell(row, 'publication_title'));
    if (isTotal && NAMING.every((column) => sheet.cell(row, column) === '')) return true;
    const next = sheet.positionOf('title_url') + 1;
    const isPushedAlong = next > 0 && row.cells.length > sheet.headers.length && looksLikeUrl(row.cells[next] ?? '');
    return isPushedAlong || row.cells.findLastIndex(Boolean) >= sheet.headers.length;
  }

  /** A number is told by its form, since either column may hold an ISSN or an ISBN. */
  private numbersIn(row: Row, column: KbartColumn): { issn: string | null; isbn: string | null } {
    const cell = this.file.sheet.id(row, column);
    let [issn, isbn] = [issnOf(cell), isbnOf(cell)];
    if (issn !== null || isbn !== null || !/[1-9]/.test(cell)) return { issn, isbn };
    // A cell may have a label or a note beside its number, or several numbers.
    for (const [number] of cell.replaceAll('\u00ad', '').matchAll(/\d[\d\p{Pd}]+[\dX]/giu)) {
      issn ??= issnOf(number);
      isbn ??= isbnOf(number);
    }
    if (issn === null && isbn === null) this.note('number', row);
    return { issn, isbn };
  }

  private async dayIn(row: Row, column: DateColumn): Promise<string | null> {
    const day = await this.dates.dayOf(row, column);
    if (day === undefined) this.note('date', row);
    return day ?? null;
  }

  private async titleOf(row: Row): Promise<ListedTitle> {
    const { sheet } = this.file;
    const cell = (column: KbartColumn): string => sheet.cell(row, column);
    const [print, online] = [this.numbersIn(row, 'print_identifier'), this.numbersIn(row, 'online_identifier')];
    const place = this.placeOf(cell('title_url'));
    const database = place.database ?? this.database;
    this.databases.set(database, (this.databases.get(database) ?? 0) + 1);
    if (database === null && place.isOnPlatform) this.onUnknownPlatforms++;
    if (/[\ufffd]/.test(cell('publication_title') + cell('publisher_name') + cell('subject')))
      this.note('encoding', row);
    return {
      title: cell('publication_title'),
      kind: kindOf(cell('publication_type'), Boolean(print.issn ?? online.issn), Boolean(print.isbn ?? online.isbn)),
      print_issn: print.issn,
      online_issn: online.issn,
      print_isbn: print.isbn,
      online_isbn: online.isbn,
      title_id: sheet.id(row, 'title_id') || null,
      title_url: cell('title_url') || null,
      title_key: place.titleKey,
      preceding_title_id: cell('preceding_publication_title_id') || null,
      publisher: cell('publisher_name') || null,
      first_issue: await this.dayIn(row, 'date_first_issue_online'),
      last_issue: await this.dayIn(row, 'date_last_issue_online'),
      embargo: cell('embargo_info').toUpperCase() || null,
      coverage_depth: depthOf(cell('coverage_depth')),
      subject: cell('subject') || null,
      url_database: place.database,
    };
  }
}
