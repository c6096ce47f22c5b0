import { z } from 'zod';
import { isbnOf, issnOf } from '../../text/standard-numbers.js';
import { plainText } from './plain-text.js';

// Publishers deposit all sorts, and one odd field must not cost the rest of a record.
const texts = z.array(z.string().catch('')).catch([]);
const typedNumbers = z
  .array(z.object({ type: z.string(), value: z.string() }).catch({ type: '', value: '' }))
  .catch([]);

/** The fields of Crossref's record of a work that Carrel reads. */
export const recordSchema = z.object({
  DOI: z.string().toLowerCase().max(1000).catch(''),
  type: z.string().catch(''),
  title: texts,
  subtitle: texts,
  'container-title': texts,
  'alternative-id': texts,
  ISSN: texts,
  ISBN: texts,
  'issn-type': typedNumbers,
  'isbn-type': typedNumbers,
  issued: z.object({ 'date-parts': z.array(z.array(z.unknown())) }).catch({ 'date-parts': [] }),
});

export type CrossrefRecord = z.infer<typeof recordSchema>;

/** The columns of `works` that Crossref's record fills. */
export interface Work {
  readonly doi: string;
  readonly title: string | null;
  readonly container_title: string | null;
  readonly kind: 'journal' | 'book' | null;
  readonly print_issn: string | null;
  readonly online_issn: string | null;
  readonly print_isbn: string | null;
  readonly online_isbn: string | null;
  readonly year: number | null;
  readonly type: string | null;
}

type Numbers = readonly [print: string | null, online: string | null];

const NONE: Numbers = [null, null];
const WHOLE_BOOKS: ReadonlySet<string> = new Set(['book', 'book-set', 'edited-book', 'monograph', 'reference-book']);
const BOOK_PARTS: ReadonlySet<string> = new Set([
  'book-chapter',
  'book-part',
  'book-section',
  'book-track',
  'reference-entry',
]);
/** These are books only if they have an ISBN. Their container is then a series. */
const VOLUMES: ReadonlySet<string> = new Set(['dissertation', 'proceedings', 'report', 'standard']);

const plainTexts = (list: readonly string[]): string[] => list.flatMap((text) => plainText(text) ?? []);

/** Numbers of no stated medium fill the places that are free, so that they still match a title list. */
function numbersOf(typed: CrossrefRecord['issn-type'], all: readonly string[], read: typeof issnOf): Numbers {
  const valid = (values: readonly string[]): string[] => values.flatMap((value) => read(value) ?? []);
  const ofType = (wanted: string): string | undefined =>
    valid(typed.filter(({ type }) => type === wanted).map(({ value }) => value))[0];
  const [print, online] = [ofType('print'), ofType('electronic')];
  const stated = valid(typed.filter(({ type }) => type === 'print' || type === 'electronic').map(({ value }) => value));
  const others = [...new Set(valid(all))].filter((number) => !stated.includes(number));
  return [print ?? others.shift() ?? null, online ?? others.shift() ?? null];
}

function kindOf(type: string, hasIssn: boolean, hasIsbn: boolean): Work['kind'] {
  if (type.startsWith('journal')) return 'journal';
  if (WHOLE_BOOKS.has(type) || BOOK_PARTS.has(type) || hasIsbn) return 'book';
  return hasIssn ? 'journal' : null;
}

export function workOf(record: CrossrefRecord): Work {
  const { type } = record;
  const issns = numbersOf(record['issn-type'], record.ISSN, issnOf);
  const isbns = numbersOf(record['isbn-type'], record.ISBN, isbnOf);
  const kind = kindOf(type, issns.some(Boolean), isbns.some(Boolean));
  const [title = null] = plainTexts(record.title);
  const [subtitle] = plainTexts(record.subtitle);
  const containers = plainTexts(record['container-title']);
  const isWhole = type === 'journal' || WHOLE_BOOKS.has(type) || (kind === 'book' && VOLUMES.has(type));
  // A chapter lists its series before its book. An article lists its journal before any short name for it.
  const container = isWhole ? title : containers.at(kind === 'book' ? -1 : 0);
  // A book's ISSN is that of its series, and a journal's ISBN that of one issue. Either would join unlike titles.
  const [print_issn, online_issn] = kind === 'book' ? NONE : issns;
  const [print_isbn, online_isbn] = kind === 'journal' ? NONE : isbns;
  const year = Number(record.issued['date-parts'][0]?.[0]);
  const addsSubtitle = title && subtitle && !title.toLowerCase().includes(subtitle.toLowerCase());
  return {
    doi: record.DOI,
    title: addsSubtitle ? `${title}${/[:.?!]$/.test(title) ? '' : ':'} ${subtitle}` : title,
    container_title: container ?? null,
    kind,
    print_issn,
    online_issn,
    print_isbn,
    online_isbn,
    year: Number.isInteger(year) && year >= 1000 && year <= 9999 ? year : null,
    type: plainText(type),
  };
}
