import { describe, expect, it } from 'vitest';
import { whyIdentifying } from '../../lib/reference/patrons/identifying.js';
import { amountReader, countOf } from '../../lib/reference/sheets/amounts.js';
import { dateReader, fiscalYearOf } from '../../lib/reference/sheets/dates.js';

describe('an amount', () => {
  it.each([
    ['1200', 1200, undefined],
    ['$1,200.00', 1200, '$'],
    ['$ 1,200', 1200, '$'],
    ['USD 1200.5', 1200.5, 'USD'],
    ['1.200,50 €', 1200.5, '€'],
    ['1 200,50 EUR', 1200.5, 'EUR'],
    ["CHF 1'200.-", 1200, 'CHF'],
    ['₹1,20,000', 120_000, '₹'],
    ['1.200.000', 1_200_000, undefined],
    ['1234.567', 1234.567, undefined],
    ['12,5', 12.5, undefined],
    ['0', 0, undefined],
  ])('%s is read', (cell, value, currency) => {
    expect(amountReader([cell])(cell)).toEqual({ value, currency });
  });

  it.each(['-5', '(500)', '12k', 'about 5', '1,2,3', '1.2E+3', '5%', '1200-1300', '.'])('%s is refused', (cell) => {
    expect(() => amountReader([cell])(cell)).toThrow('is not an amount');
  });

  it('with three digits after its one mark is settled by its column, or refused', () => {
    expect(amountReader(['1.200', '99,50'])('1.200').value).toBe(1200);
    expect(() => amountReader(['1.200', '800'])('1.200')).toThrow('could be 1200 or 1.2');
    expect(() => amountReader(['1,200', '99,50'])('1,200')).toThrow('could be 1200 or 1.2');
  });
});

it('reads a count with any mark between its thousands, and no fraction', () => {
  expect(['1200', '1,200', '1.200', '1 200', '1200.0', '1,200.00'].map(countOf)).toEqual(Array(6).fill(1200));
  expect(() => countOf('12.5')).toThrow('whole number');
});

describe('a date', () => {
  it.each([
    '2024-07-31',
    '2024/7/31',
    '20240731',
    '2024-07-31 00:00:00',
    '2024-07-31T00:00:00Z',
    '31/07/2024',
    '7/31/24',
    '31.07.2024',
    '31-Jul-24',
    '31st July 2024',
    'Wednesday, July 31, 2024',
  ])('%s is read', (cell) => {
    expect(dateReader([cell])(cell)).toBe('2024-07-31');
  });

  it("is settled by the file's other dates, or refused", () => {
    expect(dateReader(['01/07/2024', '30/06/2025'])('01/07/2024')).toBe('2024-07-01');
    expect(dateReader(['01/07/2024', '06/30/2025'])('01/07/2024')).toBe('2024-01-07');
    expect(() => dateReader(['01/07/2024'])('01/07/2024')).toThrow('could be 2024-01-07 or 2024-07-01');
    expect(() => dateReader(['30/06/2025', '06/30/2025'])('01/07/2024')).toThrow('could be');
  });

  it.each(['2024-02-30', '45474', 'July 2024', '24-07-01'])('%s is refused', (cell) => {
    expect(() => dateReader([cell])(cell)).toThrow('is not a date');
  });
});

it('names a fiscal year by its end', () => {
  const cells = [
    '2025',
    '2025.0',
    '2,025',
    'FY25',
    'fy 2025',
    '2024-25',
    '2024/2025',
    'FY-2025',
    '01/07/2024 - 30/06/2025',
  ];
  expect(cells.map((cell) => fiscalYearOf(cell, 7))).toEqual(Array(9).fill(2025));
  expect(() => fiscalYearOf('2024-25', 1)).toThrow('fiscalYearStart');
  expect(() => fiscalYearOf('2023-25', 7)).toThrow('not a year');
});

describe("a patron file's column", () => {
  const repeated = ['a', 'a', 'b', 'b'];
  const users = new Set(['u1042']);

  it.each(['Name', 'LastName', 'first_name', 'Prénom', 'E-mail', 'Student ID', 'Date of birth', 'Barcode'])(
    '%s identifies people',
    (header) => {
      expect(whyIdentifying(header, repeated, users)).toContain('header');
    },
  );

  it.each(['Faculty', 'Department name', 'Year', 'Residence'])('%s does not', (header) => {
    expect(whyIdentifying(header, repeated, users)).toBeUndefined();
  });

  it('identifies them by its values, under any header', () => {
    const unique = Array.from({ length: 30 }, (_, index) => `v${index}`);
    expect(whyIdentifying('Notes', [...repeated, 'ask x@example.edu'], users)).toContain('e-mail');
    expect(whyIdentifying('Sponsor', [...repeated, 'U1042'], users)).toContain("users' names");
    expect(whyIdentifying('Ref', unique.slice(0, 4), users)).toContain('unique');
    expect(whyIdentifying('Faculty', unique, users)).toContain('unique');
    expect(whyIdentifying('Faculty', unique.slice(0, 3), users)).toBeUndefined();
  });
});
