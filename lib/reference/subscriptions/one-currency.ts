import { counted } from '../../text/counts.js';
import { CellError } from '../sheets/amounts.js';
import type { Sheet } from '../sheets/sheet.js';
import { codeOf, type Exchange, shownCurrency, toCents } from './currencies.js';
import type { Entry, Name } from './subscription-rows.js';

/** A file's entries, with all costs in one currency. That is null if neither the config nor the file names it. */
export interface Priced {
  readonly entries: readonly Entry[];
  readonly currency: string | null;
  readonly warnings: readonly string[];
}

/** Without a currency in the config, the file may have any one. */
function asWritten(sheet: Sheet<Name>, entries: readonly Entry[]): Priced {
  const marked = entries.flatMap(({ row, currency }) => (currency ? { row, shown: shownCurrency(currency) } : []));
  const [first] = marked;
  const other = marked.find(({ shown }) => shown !== first?.shown);
  if (!first || !other) return { entries, currency: first?.shown ?? null, warnings: [] };
  throw sheet.refusal(
    other.row,
    'cost',
    `it has ${other.shown}, and row ${first.row.number} has ${first.shown}. To have them converted, give your currency ` +
      'and the rates in carrel.yaml, as in "currency: USD" and "rates: { EUR: 1.08 }", where one euro costs 1.08 dollars.',
  );
}

/** Converts the costs to the config's currency, in which a cost without a sign or code is taken to be. */
export function inOneCurrency(
  sheet: Sheet<Name>,
  written: readonly Entry[],
  { currency, rates = {} }: Exchange,
): Priced {
  if (currency === undefined) return asWritten(sheet, written);
  const converted = new Map<string, number>();
  const entries = written.map((entry) => {
    if (!entry.cost || entry.currency === undefined) return entry;
    try {
      const code = codeOf(entry.currency, currency, rates);
      if (code === currency) return entry;
      converted.set(code, (converted.get(code) ?? 0) + 1);
      return { ...entry, cost: toCents(entry.cost * (rates[code] as number)) };
    } catch (error) {
      throw error instanceof CellError ? sheet.refusal(entry.row, 'cost', error.message) : error;
    }
  });
  const warnings = [...converted].map(
    ([code, count]) => `Converted ${counted(count, 'cost')} at 1 ${code} = ${rates[code]} ${currency}.`,
  );
  const unmarked = written.filter((entry) => entry.cost && entry.currency === undefined).length;
  if (unmarked > 0 && converted.size > 0)
    warnings.push(`Took ${counted(unmarked, 'cost')} without a sign or code to be in ${currency}.`);
  return { entries, currency: shownCurrency(currency), warnings };
}
