import type { Row } from '../sheets/csv.js';
import type { Sheet } from '../sheets/sheet.js';

type NumberSheet = Pick<Sheet<'cost' | 'vendor_uses'>, 'separator' | 'headers' | 'positionOf' | 'refusal'>;

const FIRST_GROUP = /^\D*[1-9]\d{0,2}$/;
const LAST_GROUP = /^\d{3}(?:\.\d\d?)?(?: ?(?:\p{Sc}|[A-Z]{3}))?$/u;
const CUT = 'a comma has cut it in two. Put it in quotes.';

/** Refuses a cost that was split, or may well have been. Returns a warning for one that is probably whole. */
function checkCost(sheet: NumberSheet, row: Row): string | undefined {
  const at = sheet.positionOf('cost');
  const [cost = '', next = '', afterNext = ''] = row.cells.slice(at);
  const isBeforeUses = at + 1 === sheet.positionOf('vendor_uses');
  // No count starts with a zero, so this is the end of a sum such as 12,000 or 80,00.
  if (isBeforeUses && /\d$/.test(cost) && /^0\d\d?$/.test(next)) throw sheet.refusal(row, 'cost', CUT);
  if (!FIRST_GROUP.test(cost) || !LAST_GROUP.test(next)) return undefined;
  if (!isBeforeUses || /\D/.test(next) || row.cells.length > sheet.headers.length)
    throw sheet.refusal(row, 'cost', CUT);
  // Had the cost been split, this cell would be the vendor's count.
  if (/\p{L}{2}|\d[-/]\d/u.test(afterNext) && !/^null$/i.test(afterNext)) return undefined;
  const doubt = `"${cost},${next}" could be one sum, or a cost and ${next} uses. Put the sum in quotes, or write the cost as ${cost}.00.`;
  if (!/^\d{3}$/.test(cost)) throw sheet.refusal(row, 'cost', doubt);
  return `Row ${row.number} was read as a cost of ${cost}. ${doubt}`;
}

function checkUses(sheet: NumberSheet, rows: readonly Row[]): void {
  const at = sheet.positionOf('vendor_uses');
  if (at < 0 || at + 1 === sheet.positionOf('cost')) return;
  const looksSplit = ({ cells }: Row): boolean => /^[1-9]\d{0,2},\d{3}$/.test(`${cells[at]},${cells[at + 1]}`);
  const isBeforeNumbers = rows.some((row) => /^\d+$/.test(row.cells[at + 1] ?? '') && !looksSplit(row));
  const split = isBeforeNumbers ? undefined : rows.find(looksSplit);
  if (!split) return;
  throw sheet.refusal(split, 'vendor_uses', `${CUT} If it is whole, write it as ${split.cells[at]}.0.`);
}

/**
 * Refuses a number that was split at its comma: `$1,200` without quotes is two cells, and the second would pass for the
 * next column's. Returns warnings.
 */
export function checkSplitNumbers(sheet: NumberSheet, rows: readonly Row[]): string[] {
  if (sheet.separator !== ',') return [];
  const warnings = rows.flatMap((row) => checkCost(sheet, row) ?? []);
  checkUses(sheet, rows);
  return warnings;
}
