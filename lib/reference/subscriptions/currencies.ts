import type { Config } from '../../config/config.js';
import { CellError } from '../sheets/amounts.js';

/** The library's own currency, and what one unit of each other currency costs in it. */
export type Exchange = Pick<Config, 'currency' | 'rates'>;

const SHOWN_AS: Readonly<Record<string, string>> = { USD: '$', US$: '$', EUR: '€', GBP: '£' };
const LOCAL_SIGNS: Readonly<Record<string, string>> = { CHF: 'FR', INR: 'RS' };

/** A sign or code, as the tables hold it and the report shows it. */
export const shownCurrency = (mark: string): string => SHOWN_AS[mark] ?? mark;

const signs = new Map<string, string>();

/** The sign that a currency has at home, in capitals: `$` for CAD as for USD. */
function signOf(code: string): string {
  if (!signs.has(code)) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency: code, currencyDisplay: 'narrowSymbol' });
    const sign = format.formatToParts(0).find(({ type }) => type === 'currency')?.value;
    signs.set(code, LOCAL_SIGNS[code] ?? sign?.toUpperCase() ?? code);
  }
  return signs.get(code) ?? code;
}

/** Whether a mark, such as `CAD`, `C$` or `$`, can stand for the currency that has this code. */
function canMean(mark: string, code: string): boolean {
  if (!/^[A-Z]{3}$/.test(code)) return false;
  const [, country = '', sign = mark] = /^([A-Z]*) ?(\p{Sc})$/u.exec(mark) ?? [];
  return mark === code || mark === signOf(code) || (sign === signOf(code) && code.startsWith(country));
}

/** Of two marks on one cost, the one that says more. Throws if they are of different currencies. */
export function agreedMark(a: string | undefined, b: string | undefined): string | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  if (a === b || canMean(a, b)) return b;
  if (canMean(b, a)) return a;
  throw new CellError(
    `the cost is in ${a}, and this says ${b}. Make them agree, or leave this column unread with --column currency=`,
  );
}

/** A cell's own mark, unless its header tells which currency that is, as `Cost (CAD)` does for `$`. */
export function narrowedMark(own: string, ofHeader: string | undefined): string {
  return ofHeader !== undefined && canMean(own, ofHeader) ? ofHeader : own;
}

/** The currency that a header names, as in `Cost (USD)`. */
export function markInHeader(header: string): string | undefined {
  const [, mark = ''] = /\((?:in )?([^()]+)\)$/.exec(header) ?? [];
  return /^[A-Z]{0,3}\p{Sc}$/u.test(mark) || Intl.supportedValuesOf('currency').includes(mark) ? mark : undefined;
}

/** The code of the config's currency that a mark stands for. */
export function codeOf(mark: string, currency: string, rates: Exchange['rates'] = {}): string {
  const [code, ...others] = [...new Set([currency, ...Object.keys(rates)])].filter((each) => canMean(mark, each));
  if (code === undefined) {
    throw new CellError(
      `it is in ${mark}, which has no rate. Under rates in carrel.yaml, give its code and what one unit costs in ${currency}.`,
    );
  }
  if (others.length === 0) return code;
  throw new CellError(
    `${mark} could be ${[code, ...others].join(' or ')}. Write the code beside the cost, or in a column named currency.`,
  );
}

/** Rounds a converted or summed cost to hundredths. */
export const toCents = (cost: number): number => Math.round(cost * 100) / 100;
