// ISSNs and ISBNs, in the one spelling by which logs, title lists, Crossref and vendors' reports are matched.

const SEPARATORS = /[\s\p{Pd}]/gu;
const bare = (text: string): string => text.replace(SEPARATORS, '').toUpperCase();

/** Whether the digits, weighted from their number down to 1, add up to a multiple of 11. An X is ten. */
function passesModulo11(digits: string): boolean {
  let sum = 0;
  for (let at = 0; at < digits.length; at++)
    sum += (digits[at] === 'X' ? 10 : Number(digits[at])) * (digits.length - at);
  return sum % 11 === 0;
}

function isbnCheckDigit(twelveDigits: string): number {
  let sum = 0;
  for (let at = 0; at < 12; at++) sum += Number(twelveDigits[at]) * (at % 2 === 0 ? 1 : 3);
  return (10 - (sum % 10)) % 10;
}

/** An ISSN as `0140-6736`, or null if its check digit is wrong. Zeros pass the check, but lists write them for "none". */
export function issnOf(text: string): string | null {
  const digits = bare(text);
  if (!/^\d{7}[\dX]$/.test(digits) || digits === '00000000' || !passesModulo11(digits)) return null;
  return `${digits.slice(0, 4)}-${digits.slice(4)}`;
}

/** An ISBN of either length as 13 digits, or null if its check digit is wrong. */
export function isbnOf(text: string): string | null {
  const digits = bare(text);
  if (/^97[89]\d{10}$/.test(digits)) return isbnCheckDigit(digits) === Number(digits[12]) ? digits : null;
  if (!/^\d{9}[\dX]$/.test(digits) || digits === '0000000000' || !passesModulo11(digits)) return null;
  const stem = `978${digits.slice(0, 9)}`;
  return stem + isbnCheckDigit(stem);
}
