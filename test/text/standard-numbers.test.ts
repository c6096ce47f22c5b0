import { expect, it } from 'vitest';
import { isbnOf, issnOf } from '../../lib/text/standard-numbers.js';

it.each([
  ['0140-6736', '0140-6736'],
  ['01406736', '0140-6736'],
  [' 0140–6736 ', '0140-6736'],
  ['0002-936x', '0002-936X'],
  ['0140-6737', null],
  ['0000-0000', null],
  ['140-6736', null],
  ['', null],
])('reads the ISSN %j as %j', (text, issn) => {
  expect(issnOf(text)).toBe(issn);
});

it.each([
  ['978-0-306-40615-7', '9780306406157'],
  ['0-306-40615-2', '9780306406157'],
  ['080442957x', '9780804429573'],
  ['979-10-90636-07-1', '9791090636071'],
  ['9780306406158', null],
  ['0306406153', null],
  ['0000000000', null],
  ['9770306406158', null],
])('reads the ISBN %j as %j', (text, isbn) => {
  expect(isbnOf(text)).toBe(isbn);
});
