/** A cell that cannot be read. The message gives the cause and the remedy. */
export class CellError extends Error {}

const AMOUNT = /^(?<before>[^\d.,(-]{0,4}?) ?(?<digits>[\d.,][\d.,'’ ]*?)(?:[.,]-)? ?(?<after>[^\d.,)-]{0,4})$/u;
const CURRENCY = /^(?:[A-Z]{3}|[A-Z]{0,3} ?\p{Sc}|KR|FR|ZŁ|KČ|R|RM|RS)$/u;

/** Whether a text in capitals has the form of a currency's sign or code. */
export const isCurrency = (text: string): boolean => CURRENCY.test(text);

type Mark = '.' | ',';

/** The number, if the digits are well formed with `mark` before the decimals and any other mark between thousands. */
function numberUnder(digits: string, mark: Mark): number | undefined {
  const [whole = '', fraction = '0', ...more] = digits.split(mark);
  const isGrouped = /^[1-9]\d{0,2}(?:[.,'’ ]\d{2,3})*[.,'’ ]\d{3}$/.test(whole);
  if (more.length > 0 || !/^\d+$/.test(fraction) || !(isGrouped || /^\d*$/.test(whole))) return undefined;
  return Number(`0${whole.replace(/\D/g, '')}.${fraction}`);
}

const digitsOf = (cell: string): string => AMOUNT.exec(cell)?.groups?.digits ?? '';

function onlyMark(cell: string): Mark | undefined {
  const [point, comma] = [numberUnder(digitsOf(cell), '.'), numberUnder(digitsOf(cell), ',')];
  if ((point === undefined) === (comma === undefined)) return undefined;
  return point === undefined ? ',' : '.';
}

export interface Amount {
  readonly value: number;
  /** The sign or code beside it, in capitals. */
  readonly currency: string | undefined;
}

/**
 * Makes a reader of sums such as `$1,200.00` and `1.200,00 €`. The column's other cells settle whether the dot in
 * `1.200` marks thousands or decimals.
 */
export function amountReader(column: readonly string[]): (cell: string) => Amount {
  const marks = new Set(column.map(onlyMark));
  return (cell) => {
    const { before = '', digits = '', after = '' } = AMOUNT.exec(cell)?.groups ?? {};
    const signs = [before, after].map((sign) => sign.trim().toUpperCase()).filter(Boolean);
    const [point, comma] = [numberUnder(digits, '.'), numberUnder(digits, ',')];
    if (digits === '' || !signs.every((sign) => CURRENCY.test(sign)) || (point ?? comma) === undefined) {
      throw new CellError(`"${cell}" is not an amount of 0 or more. Write it as 1200.00.`);
    }
    // A code says more than a sign, as in `CAD 1200 $`.
    const currency = signs.find((sign) => /^[A-Z]{3}$/.test(sign)) ?? signs.at(-1);
    if (point === undefined || comma === undefined || point === comma) return { value: point ?? comma ?? 0, currency };
    // Three digits follow the only mark. Money has two decimals, so they are thousands, unless that mark is known for decimals.
    const [mark, other]: [Mark, Mark] = digits.includes(',') ? [',', '.'] : ['.', ','];
    if (!marks.has(mark) && (mark === ',' || marks.has(other))) return { value: Math.max(point, comma), currency };
    throw new CellError(
      `"${cell}" could be ${Math.max(point, comma)} or ${Math.min(point, comma)}. Write it without a thousands mark.`,
    );
  };
}

/** Reads a whole number, which may have any mark between its thousands. */
export function countOf(cell: string): number {
  const [, digits] = /^(\d{1,3}(?:[.,'’ ]\d{3})+|\d+)(?:[.,]00?)?$/.exec(cell) ?? [];
  if (digits === undefined || digits.length > 15) throw new CellError(`"${cell}" is not a whole number of 0 or more.`);
  return Number(digits.replace(/\D/g, ''));
}
