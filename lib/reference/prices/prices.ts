import { BadFileError } from '../../base/errors.js';
import { counted, grouped } from '../../text/counts.js';
import type { Sheet, SheetOptions } from '../sheets/sheet.js';
import type { Exchange } from '../subscriptions/currencies.js';
import { inOneCurrency } from '../subscriptions/one-currency.js';
import { type PriceEntry, priceEntries } from './price-rows.js';
import { type Name, openPriceSheet } from './price-sheet.js';

/** What one journal costs in a fiscal year. */
export interface Price {
  readonly issns: readonly string[];
  readonly year: number;
  readonly price: number;
}

export interface PriceList {
  /** No two have the same ISSN and year. */
  readonly prices: readonly Price[];
  readonly currency: string | null;
  /** The rows whose price is blank, or is a word such as "on request". */
  readonly withoutPrice: number;
  /** The rows that have a price, but no valid ISSN. */
  readonly withoutIssn: number;
  readonly warnings: readonly string[];
}

const ROWS_NAMED = 10;

function rowList(numbers: readonly number[]): string {
  const more = numbers.length > ROWS_NAMED ? ` and ${grouped(numbers.length - ROWS_NAMED)} more` : '';
  return `${numbers.length === 1 ? 'row' : 'rows'} ${numbers.slice(0, ROWS_NAMED).join(', ')}${more}`;
}

/** Takes out repeats, and refuses a list that gives one ISSN two prices in a year. */
function distinctPrices(sheet: Sheet<Name>, entries: readonly PriceEntry[]): Price[] {
  const firsts = new Map<string, { entry: PriceEntry; issns: string[] }>();
  const prices: Price[] = [];
  const clashes: { entry: PriceEntry; earlier: PriceEntry; issn: string }[] = [];
  for (const entry of entries) {
    const { year, cost } = entry;
    const known = entry.issns.flatMap((issn) => {
      const first = firsts.get(`${year} ${issn}`);
      return first ? { issn, first } : [];
    });
    const clash = known.find(({ first }) => first.entry.cost !== cost);
    if (clash) clashes.push({ entry, earlier: clash.first.entry, issn: clash.issn });
    const journal = known[0]?.first ?? { entry, issns: [] };
    if (known.length === 0) prices.push({ issns: journal.issns, year, price: cost });
    for (const issn of entry.issns.filter((each) => !firsts.has(`${year} ${each}`))) {
      journal.issns.push(issn);
      firsts.set(`${year} ${issn}`, journal);
    }
  }
  const [first, ...others] = clashes;
  if (!first) return prices;
  const { entry, earlier, issn } = first;
  const likewise =
    others.length > 0 ? ` The same goes for ${rowList(others.map((each) => each.entry.row.number))}.` : '';
  throw sheet.refusal(
    entry.row,
    'price',
    `${issn} costs ${entry.cost} in ${entry.year} here, and ${earlier.cost} in row ${earlier.row.number}. ` +
      `Keep the row of the format and tier that you would buy.${likewise}`,
  );
}

/** Reads what journals cost by themselves. */
export async function readPrices(
  path: string,
  fiscalYearStart: number,
  options: SheetOptions & Exchange = {},
): Promise<PriceList> {
  const opened = await openPriceSheet(path, options);
  const { sheet } = opened;
  const { entries, odd } = await priceEntries(opened, fiscalYearStart);
  const faulty =
    odd.faultyIssn.length > 0 &&
    `An ISSN has a wrong check digit or length, and was left out, in ${rowList(odd.faultyIssn)}.`;
  if (entries.length === 0)
    throw new BadFileError(
      `${sheet.place}: none of its rows has both an ISSN and a price.${faulty ? ` ${faulty}` : ''}`,
    );
  const converted = inOneCurrency(sheet, 'price', entries, options);
  const free = entries.filter(({ cost }) => cost === 0).map(({ row }) => row.number);
  const warnings = [
    ...sheet.warnings,
    ...converted.warnings,
    sheet.positionOf('year') < 0 &&
      fiscalYearStart !== 1 &&
      `The year in the price's header was read as the fiscal year that ends in ${entries[0]?.year}.`,
    faulty,
    free.length > 0 &&
      `Took ${counted(free.length, 'price')} of 0 to mean free, in ${rowList(free)}. Leave a price blank if it is unknown.`,
  ];
  return {
    prices: distinctPrices(sheet, converted.entries),
    currency: converted.currency,
    withoutPrice: odd.withoutPrice.length,
    withoutIssn: odd.withoutIssn.length,
    warnings: warnings.filter((warning) => warning !== false),
  };
}
