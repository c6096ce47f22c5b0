import { counted } from '../../text/counts.js';
import { CellError } from '../sheets/amounts.js';
import type { Row } from '../sheets/csv.js';
import type { Sheet } from '../sheets/sheet.js';
import { codeOf, type Exchange, shownCurrency, toCents } from './currencies.js';

/** A row with a sum of money, and the sign or code that the sum was written with. */
interface Costed {
  readonly row: Row;
  readonly cost?: number;
  readonly currency?: string;
}

/** A sheet whose `Column` holds the sums. Messages call a sum by that column's name. */
type SumSheet<Column extends string> = Pick<Sheet<Column>, 'refusal'>;

/** A file's entries, with all costs in one currency. That is null if neither the config nor the file names it. */
export interface Priced<Entry> {
  readonly entries: readonly Entry[];
  readonly currency: string | null;
  readonly warnings: readonly string[];
}

/** Without a currency in the config, the file may have any one. */
function asWritten<Entry extends Costed, Column extends 'cost' | 'price'>(
  sheet: SumSheet<NoInfer<Column>>,
  column: Column,
  entries: readonly Entry[],
): Priced<Entry> {
  const marked = entries.flatMap(({ row, currency }) => (currency ? { row, shown: shownCurrency(currency) } : []));
  const [first] = marked;
  const other = marked.find(({ shown }) => shown !== first?.shown);
  if (!first || !other) return { entries, currency: first?.shown ?? null, warnings: [] };
  throw sheet.refusal(
    other.row,
    column,
    `it has ${other.shown}, and row ${first.row.number} has ${first.shown}. To have them converted, give your currency ` +
      'and the rates in carrel.yaml, as in "currency: USD" and "rates: { EUR: 1.08 }", where one euro costs 1.08 dollars.',
  );
}

/** Converts the costs to the config's currency, in which a cost without a sign or code is taken to be. */
export function inOneCurrency<Entry extends Costed, Column extends 'cost' | 'price'>(
  sheet: SumSheet<NoInfer<Column>>,
  column: Column,
  written: readonly Entry[],
  { currency, rates = {} }: Exchange,
): Priced<Entry> {
  if (currency === undefined) return asWritten(sheet, column, written);
  const converted = new Map<string, number>();
  const entries = written.map((entry) => {
    if (!entry.cost || entry.currency === undefined) return entry;
    try {
      const code = codeOf(entry.currency, currency, rates);
      if (code === currency) return entry;
      converted.set(code, (converted.get(code) ?? 0) + 1);
      return { ...entry, cost: toCents(entry.cost * (rates[code] as number)) };
    } catch (error) {
      throw error instanceof CellError ? sheet.refusal(entry.row, column, error.message) : error;
    }
  });
  const warnings = [...converted].map(
    ([code, count]) => `Converted ${counted(count, column)} at 1 ${code} = ${rates[code]} ${currency}.`,
  );
  const unmarked = written.filter((entry) => entry.cost && entry.currency === undefined).length;
  if (unmarked > 0 && converted.size > 0)
    warnings.push(`Took ${counted(unmarked, column)} without a sign or code to be in ${currency}.`);
  return { entries, currency: shownCurrency(currency), warnings };
}
