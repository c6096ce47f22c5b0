import { issnOf } from '../../text/standard-numbers.js';

export interface IssnCell {
  readonly issns: readonly string[];
  /** Whether it also holds digits that make no ISSN. */
  readonly isFaulty: boolean;
}

/** A spreadsheet takes an ISSN without a hyphen for a number: it drops the leading zeros, and may group the rest. */
function asTyped(cell: string): string {
  const [, digits] = /^(\d{4,7}[\dX]|[1-9]\d{0,2}(?:[., ]\d{3})+)(?:[.,]00?)?$/i.exec(cell) ?? [];
  return digits === undefined ? cell : digits.replace(/[., ]/g, '').padStart(8, '0');
}

/** Reads the ISSNs in a cell, such as `280836` or `0028-0836 (print); 1476-4687`. Words and zeros stand for none. */
export function issnsIn(cell: string): IssnCell {
  const issns: string[] = [];
  const rest = asTyped(cell).replace(/(?<!\d)\d{4} ?\p{Pd}? ?\d{3}[\dX](?!\d)/giu, (typed) => {
    const issn = issnOf(typed);
    if (issn === null) return typed;
    issns.push(issn);
    return '';
  });
  return { issns, isFaulty: /[1-9]/.test(rest) };
}
