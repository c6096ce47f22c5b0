import { BadFileError } from '../../base/errors.js';
import { grouped } from '../../text/counts.js';
import { amountReader, CellError } from '../sheets/amounts.js';
import type { Row } from '../sheets/csv.js';
import { fiscalYearOf } from '../sheets/dates.js';
import type { Sheet } from '../sheets/sheet.js';
import { agreedMark, narrowedMark } from '../subscriptions/currencies.js';
import { markOf } from '../subscriptions/subscription-rows.js';
import { issnsIn } from './issns.js';
import type { Name, PriceSheet } from './price-sheet.js';

const MOST_ROWS = 250_000;

/** A row that has a price and an ISSN. */
export interface PriceEntry {
  readonly row: Row;
  readonly issns: readonly string[];
  readonly year: number;
  readonly cost: number;
  /** The sign or code of the price, from its cell, its header or the column of currencies. */
  readonly currency?: string;
}

/** The numbers of the rows that were not read in full. */
export interface OddRows {
  readonly withoutPrice: number[];
  readonly withoutIssn: number[];
  /** Each was still loaded under its other ISSN, if it has one. */
  readonly faultyIssn: number[];
}

type Written = Pick<PriceEntry, 'row' | 'issns'> & Readonly<Record<'year' | 'price' | 'currency', string>>;

/** Without quotes, `1,200` is two cells. Two whole prices of three digits side by side are usual, and are let be. */
function checkWhole(sheet: Sheet<Name>, row: Row): void {
  const [price = '', next = ''] = row.cells.slice(sheet.positionOf('price'));
  const [, digits] = /^\D*([1-9]\d{0,2})$/.exec(price) ?? [];
  if (sheet.separator !== ',' || digits === undefined || !/^\d{3}(?:\.\d\d?)?(?: ?\D{1,3})?$/.test(next)) return;
  if (row.cells.length > sheet.headers.length || digits.length === 1 || next.startsWith('0'))
    throw sheet.refusal(row, 'price', `a comma seems to have cut it in two. Put it in quotes, or write ${price}.00.`);
}

/** Keeps only the cells that are read, since a publisher's list has dozens of columns. */
async function writtenRows({ sheet, issnColumns }: PriceSheet, odd: OddRows): Promise<Written[]> {
  const written: Written[] = [];
  let count = 0;
  for await (const row of sheet.rows()) {
    if (++count > MOST_ROWS)
      throw new BadFileError(`${sheet.place}: it has over ${grouped(MOST_ROWS)} rows. Split it, and load each part.`);
    if (/^(?:(?:grand |sub-?)?totals?|sum):?$/i.test(row.cells.find(Boolean) ?? '')) continue;
    const cells = issnColumns.map((at) => issnsIn(sheet.cell(row, at)));
    const issns = [...new Set(cells.flatMap((cell) => cell.issns))];
    const price = sheet.sum(row, 'price');
    checkWhole(sheet, row);
    if (!/\d/.test(price)) {
      odd.withoutPrice.push(row.number);
      continue;
    }
    if (cells.some(({ isFaulty }) => isFaulty)) odd.faultyIssn.push(row.number);
    if (issns.length === 0) {
      odd.withoutIssn.push(row.number);
      continue;
    }
    const place = { number: row.number, cells: [], untidied: [], spacedAt: [] };
    written.push({ row: place, issns, price, year: sheet.cell(row, 'year'), currency: sheet.cell(row, 'currency') });
  }
  return written;
}

export async function priceEntries(
  opened: PriceSheet,
  fiscalYearStart: number,
): Promise<{ entries: PriceEntry[]; odd: OddRows }> {
  const { sheet, inHeader } = opened;
  function read<Value>(row: Row, name: Name, reader: () => Value): Value {
    try {
      return reader();
    } catch (error) {
      throw error instanceof CellError ? sheet.refusal(row, name, error.message) : error;
    }
  }
  function yearOf({ row, year }: Written): number {
    if (sheet.positionOf('year') < 0)
      return read(sheet.header, 'price', () => fiscalYearOf(inHeader.year ?? '', fiscalYearStart));
    if (year === '') throw sheet.refusal(row, 'year', 'it is blank. Fill it in, or delete the row.');
    return read(row, 'year', () => fiscalYearOf(year, fiscalYearStart));
  }
  const odd: OddRows = { withoutPrice: [], withoutIssn: [], faultyIssn: [] };
  const written = await writtenRows(opened, odd);
  const amountOf = amountReader(written.map(({ price }) => price));
  const entries = written.map((cells) => {
    const { row, issns } = cells;
    const amount = read(row, 'price', () => amountOf(cells.price));
    const mark = amount.currency ? narrowedMark(amount.currency, inHeader.mark) : inHeader.mark;
    const currency = cells.currency ? read(row, 'currency', () => agreedMark(mark, markOf(cells.currency))) : mark;
    return { row, issns, year: yearOf(cells), cost: amount.value, currency };
  });
  return { entries, odd };
}
