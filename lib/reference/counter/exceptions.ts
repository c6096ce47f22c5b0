import { BadFileError } from '../../base/errors.js';
import { tidy } from '../sheets/csv.js';
import { fieldsOf, textOf, unquoted } from './fields.js';

/** A vendor's error, warning or note. Its texts are one line each, and hold no URL that could carry credentials. */
export interface CounterException {
  readonly code: number;
  readonly message: string;
  readonly data?: string;
  /** Without its query. */
  readonly helpUrl?: string;
}

export const NO_USE = 3030;
export const NOT_READY = 3031;
export const TOO_OLD = 3032;
export const PARTIAL = 3040;

const MEANINGS: Readonly<Record<number, string>> = {
  1000: "the vendor's service is down",
  1010: "the vendor's service is busy",
  1011: 'the report is queued, and not made yet',
  1020: 'the vendor has had too many requests',
  1030: 'the request lacks something that the vendor needs',
  2000: 'the vendor does not accept the requestor id',
  2010: "the requestor may not see this customer's use, or the customer id is unknown",
  2011: 'the vendor has no reports on the whole world',
  2020: 'the vendor does not accept the API key',
  2030: 'the vendor does not accept requests from this IP address',
  3000: 'the vendor does not offer this report',
  3010: 'the vendor does not offer this release of the report',
  3020: 'the vendor does not accept the dates',
  [NO_USE]: 'there was no use',
  [NOT_READY]: 'some months are not ready yet',
  [TOO_OLD]: 'the vendor no longer has some months',
  [PARTIAL]: 'the counts are incomplete',
  3050: 'the vendor ignored a parameter',
  3060: 'the vendor ignored a filter',
  3061: 'the vendor ignored a filter whose values do not go together',
  3062: 'the vendor ignored an attribute',
  3063: 'the vendor does not report on components',
  3070: 'the request lacks a filter that the vendor needs',
};

/** What a code means, in words that can follow a colon. */
export function meaningOf(code: number): string {
  return (
    MEANINGS[code] ?? (code < 1000 ? 'the vendor adds a note' : 'the vendor gave an error that COUNTER does not define')
  );
}

/** Whether the exception stands in place of a report. Any other may come with one, even an empty one. */
export function isFailure({ code }: CounterException): boolean {
  return code >= 1000 && ![NO_USE, NOT_READY, TOO_OLD, PARTIAL, 3050, 3060, 3061, 3062, 3063].includes(code);
}

/** The meaning, the code and the vendor's own words, without a full stop. */
export function describeException({ code, message, data }: CounterException): string {
  const said = [message, data].filter(Boolean).join(': ');
  return `${meaningOf(code)} (exception ${code}${said ? `, "${said}"` : ''})`;
}

/** A file that holds a vendor's exceptions, and no report. */
export class ExceptionsError extends BadFileError {
  override readonly name = 'ExceptionsError';

  constructor(
    place: string,
    readonly exceptions: readonly CounterException[],
  ) {
    super(
      `${place}: it holds no report, because ${exceptions.map(describeException).join(', and ')}. Ask for it again.`,
    );
  }
}

const LONGEST_TEXT = 500;
const MOST_EXCEPTIONS = 50;
const DEEPEST = 6;
const WRAPPERS = ['body', 'reportheader', 'exception', 'exceptions', 'error', 'errors'];

/** Some vendors quote the request, whose URL holds the credentials. */
function safeText(value: unknown): string {
  return tidy(textOf(value).slice(0, 20 * LONGEST_TEXT))
    .replace(/\bhttps?(?::|%3A)\S+/gi, '[URL]')
    .replace(/\b((?:customer|requestor)_?id|api_?key)=[^\s&]+/gi, '$1=[hidden]')
    .slice(0, LONGEST_TEXT);
}

function exceptionOf(fields: ReadonlyMap<string, unknown>): CounterException[] {
  const code = textOf(fields.get('code') ?? fields.get('number')).trim();
  if (!/^\d{1,9}$/.test(code)) return [];
  const data = safeText(fields.get('data'));
  const [helpUrl] = /^https?:\/\/[^\s?#@]+(?=$|[?#])/i.exec(tidy(textOf(fields.get('helpurl')))) ?? [];
  return [
    {
      code: Number(code),
      message: safeText(fields.get('message')),
      ...(data && { data }),
      ...(helpUrl && { helpUrl }),
    },
  ];
}

/** Reads a table's header row, as in `3031: Usage Not Ready (2024-05); 3040: Partial Data Returned`. */
export function exceptionsInText(text: string): CounterException[] {
  return text.split(/;\s*(?=\d{1,4}\s*:|[1-3]0\d\d\b(?![-/]))/, MOST_EXCEPTIONS).flatMap((part) => {
    const [, code, said = ''] = /^\D{0,20}?(\d{1,4}(?=\s*:)|[1-3]0\d\d\b)[\s:-]*(.*)$/s.exec(part) ?? [];
    const [, message = said, data] = /^([^(]*)\((.*)\)$/s.exec(said.trim()) ?? [];
    return exceptionOf(fieldsOf({ code, message, data }));
  });
}

function found(given: unknown, depth: number): CounterException[] {
  const value = unquoted(given);
  if (depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.slice(0, MOST_EXCEPTIONS).flatMap((each) => found(each, depth + 1));
  if (typeof value === 'string') return depth > 0 && /^\d{1,4}\s*:/.test(value) ? exceptionsInText(value) : [];
  const fields = fieldsOf(value);
  const inner = WRAPPERS.flatMap((name) => (fields.has(name) ? found(fields.get(name), depth + 1) : []));
  // A wrapper's own `code` is an HTTP status.
  return inner.length > 0 || fields.has('body') ? inner : exceptionOf(fields);
}

/** Finds the exceptions in a server's answer, parsed or still as text, wherever the vendor has put them. */
export function exceptionsIn(body: unknown): CounterException[] {
  return [...new Map(found(body, 0).map((each) => [JSON.stringify(each), each])).values()];
}
