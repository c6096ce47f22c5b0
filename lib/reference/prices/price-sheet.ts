import { stat } from 'node:fs/promises';
import { BadFileError } from '../../base/errors.js';
import { findHeader } from '../sheets/find-header.js';
import { gridsOf } from '../sheets/grids.js';
import { type Candidates, HeaderFinder, type Layout } from '../sheets/headers.js';
import { Sheet, type SheetOptions } from '../sheets/sheet.js';
import { markInHeader } from '../subscriptions/currencies.js';
import { layout as subscriptionsLayout } from '../subscriptions/subscription-rows.js';

export type Name = 'issn' | 'year' | 'price' | 'currency';

const MOST_MEGABYTES = 100;

const layout: Layout<Name> = {
  // The year may stand in the price's header.
  required: ['issn', 'price'],
  key: 'issn',
  columns: {
    issn: [
      ['print issn', 'issn print', 'pissn', 'print identifier', 'issn-l', 'issns', 'journal issn'],
      ['eissn', 'online issn', 'issn online', 'electronic issn', 'issn electronic', 'web issn', 'online identifier'],
    ],
    year: [...subscriptionsLayout.columns.year, ['price year', 'pricing year', 'rate year']],
    price: [
      ['list price', 'subscription price', 'institutional price', 'annual price'],
      ['online price', 'online only price', 'e-only price', 'electronic price'],
      ['cost', 'annual cost', 'subscription cost', 'amount', 'rate', 'institutional rate'],
    ],
    currency: subscriptionsLayout.columns.currency,
  },
};

const YEAR = /\b(?:FY ?(?:\d{4}|\d\d)|(?:19|20)\d\d)(?:[-–/](?:\d{4}|\d\d))?\b/i;
const MARK = /\b(?:USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|CNY|INR|SEK|NOK|DKK|ZAR)\b|(?:\b[A-Z]{1,2})?\p{Sc}/iu;

/** Publishers head their prices as in `2025 List Price USD`, or with a currency alone. */
const withoutYearAndMark = (header: string): string =>
  header
    .replace(YEAR, '')
    .replace(MARK, '')
    .replace(/\(\s*\)/, '')
    .trim() || (MARK.test(header) ? 'amount' : header);

class PriceHeaders extends HeaderFinder<Name> {
  override candidates(name: string, headers: readonly string[]): Candidates {
    if (name === 'issn') {
      const first = this.issnColumns(headers).slice(0, 1);
      return { best: first, all: first };
    }
    const isSought = name === 'price' && !this.given.has(name);
    return super.candidates(name, isSought ? headers.map(withoutYearAndMark) : headers);
  }

  /** A print and an online ISSN are no rivals for one column: both are read, unless the user has chosen. */
  issnColumns(headers: readonly string[]): readonly number[] {
    const { best, all } = super.candidates('issn', headers);
    return this.given.has('issn') ? best : all;
  }
}

export interface PriceSheet {
  readonly sheet: Sheet<Name>;
  readonly issnColumns: readonly number[];
  /** What the price's header says of all its cells. */
  readonly inHeader: { readonly year?: string; readonly mark?: string };
}

export async function openPriceSheet(path: string, options: SheetOptions): Promise<PriceSheet> {
  if ((await stat(path)).size > MOST_MEGABYTES * 1e6)
    throw new BadFileError(`${path}: it is over ${MOST_MEGABYTES} MB. Split it, and load each part.`);
  const finder = new PriceHeaders(layout, options.columns);
  const grids = await gridsOf(path, options);
  const headed = await findHeader(path, grids, finder);
  const sheet = new Sheet(headed, finder);
  if (headed.grid.sheet !== undefined && grids.length > 1)
    sheet.warnings.push(`Only the sheet "${headed.grid.sheet}" was read.`);
  const header = sheet.headers[sheet.positionOf('price')] ?? '';
  const inHeader = { year: YEAR.exec(header)?.[0], mark: markInHeader(header) ?? MARK.exec(header)?.[0].toUpperCase() };
  if (sheet.positionOf('year') < 0 && inHeader.year === undefined) {
    throw sheet.refusal(
      sheet.header,
      'price',
      'nothing says which year these prices are for. Put the fiscal year in this header, as in "Price 2025", or in a column named year.',
    );
  }
  return { sheet, issnColumns: finder.issnColumns(sheet.headers), inHeader };
}
