import { formatOfPastedLine } from './pasted/pasted-line.js';
import { compileTime, FormatError, type TimeStep, tellsTime } from './time-format.js';

/** What a field means to Carrel. */
export enum Role {
  Other,
  Time,
  Address,
  Forwarded,
  User,
  Session,
  Groups,
  Request,
  Method,
  Url,
  Query,
  Host,
  Status,
  Bytes,
  Referrer,
  Agent,
}

/** What a field may hold. */
export enum Shape {
  Text,
  Word,
  Name,
  Number,
  Status,
  Method,
  Url,
  Request,
  Addresses,
  Time,
}

export interface Field {
  readonly role: Role;
  readonly shape: Shape;
  /** The field's name in messages, such as `status` in "no status at column 80". */
  readonly label: string;
  readonly time: readonly TimeStep[];
  /** The literal text up to the next field. */
  readonly after: string;
  readonly followsSpace: boolean;
  readonly quoted: boolean;
  /**
   * The text, such as a closing quote, with which a line may stop after this field. It is `undefined` unless only
   * header fields follow.
   */
  readonly closer: string | undefined;
}

export interface LogFormat {
  /** The literal text before the first field. */
  readonly before: string;
  readonly fields: readonly Field[];
  /** If its last field stands for any further ones: the format without that. */
  readonly shorter?: LogFormat;
}

type Meaning = readonly [Role, Shape, string];

const number: Meaning = [Role.Other, Shape.Number, 'number'];
const word: Meaning = [Role.Other, Shape.Word, 'field'];
const text: Meaning = [Role.Other, Shape.Text, 'field'];
const address: Meaning = [Role.Address, Shape.Addresses, 'address'];
const forwarded: Meaning = [Role.Forwarded, Shape.Addresses, 'address'];
const host: Meaning = [Role.Host, Shape.Word, 'host'];
const bytes: Meaning = [Role.Bytes, Shape.Number, 'size'];

const directives: Record<string, Meaning> = {
  a: address,
  h: address,
  u: [Role.User, Shape.Name, 'user'],
  t: [Role.Time, Shape.Time, 'date'],
  r: [Role.Request, Shape.Request, 'request'],
  m: [Role.Method, Shape.Method, 'method'],
  U: [Role.Url, Shape.Url, 'URL'],
  q: [Role.Query, Shape.Word, 'query'],
  s: [Role.Status, Shape.Status, 'status'],
  b: bytes,
  B: bytes,
  O: bytes,
  v: host,
  V: host,
  ...Object.fromEntries([...'DIkpS'].map((letter) => [letter, number])),
  ...Object.fromEntries([...'AHlLPRTX'].map((letter) => [letter, word])),
  ...Object.fromEntries([...'cCefinox'].map((letter) => [letter, text])),
};

const headers = new Map<string, Meaning>([
  ['ezproxy-session', [Role.Session, Shape.Word, 'session id']],
  ['ezproxy-groups', [Role.Groups, Shape.Name, 'groups']],
  ['referer', [Role.Referrer, Shape.Text, 'referrer']],
  ['referrer', [Role.Referrer, Shape.Text, 'referrer']],
  ['user-agent', [Role.Agent, Shape.Text, 'user agent']],
  ['host', host],
  ['x-forwarded-for', forwarded],
  ['x-real-ip', forwarded],
  ['x-client-ip', forwarded],
  ['true-client-ip', forwarded],
  ['cf-connecting-ip', forwarded],
]);

interface Directive {
  readonly token: string;
  readonly meaning: Meaning;
  readonly header: boolean;
  readonly time: readonly TimeStep[];
  after: string;
}

function directiveOf(token: string, argument: string | undefined, letter: string): Directive {
  // Apache's two-letter fields, such as %^FB and %{NAME}^ti, are times and trailers.
  if (letter.startsWith('^')) return { token, meaning: text, header: true, time: [], after: '' };
  const meaning = (letter === 'i' ? headers.get(argument?.toLowerCase() ?? '') : undefined) ?? directives[letter];
  if (!meaning) throw new FormatError(`${token} is not a field of EZproxy's or Apache's LogFormat`);
  const time = letter === 't' ? compileTime(argument) : [];
  return { token, meaning, header: 'Ceino'.includes(letter), time, after: '' };
}

function tokenise(format: string): { before: string; list: Directive[] } {
  const start = { after: '' };
  const list: Directive[] = [];
  const pattern = /%%|%[<>!\d,]*(?:\{([^}]*)\})?[<>]?(\^[A-Za-z]{2}|.?)|[^%]+/gs;
  // Apache's %q begins with its own `?`, so the pair is one URL.
  const joined = format.replaceAll('%U%q', '%U');
  // A `Z` straight after a part of the time is its zone.
  for (const [token, argument, letter] of joined.replace(/\}tZ/g, '}t%{%z}t').matchAll(pattern)) {
    if (letter === undefined) (list.at(-1) ?? start).after += token === '%%' ? '%' : token;
    else list.push(directiveOf(token, argument, letter));
  }
  return { before: start.after, list };
}

function checkDirectives(list: readonly Directive[]): void {
  if (!tellsTime(list.flatMap((directive) => directive.time))) {
    throw new FormatError('it has no date and time: Carrel needs %t');
  }
  if (!list.some(({ meaning: [role] }) => role === Role.Request || role === Role.Url)) {
    throw new FormatError('it has no URL: Carrel needs %r or %U');
  }
  const joined = list.slice(0, -1).find((directive) => directive.after === '' && directive.time.length === 0);
  if (joined) throw new FormatError(`nothing separates ${joined.token} from the field after it`);
}

/** Whether another directive has the same role and a better claim to it. Otherwise the first with a role has it. */
function isOutranked({ token, meaning: [role] }: Directive, list: readonly Directive[]): boolean {
  const rivals = list.filter((other) => other.meaning[0] === role).map((other) => other.token);
  // %>s is the status that the reader got, after any internal redirect.
  if (role === Role.Status) return !token.includes('>') && rivals.some((rival) => rival.includes('>'));
  // %{c}a is the peer of the connection, which behind a load balancer is not the reader.
  return role === Role.Address && token.includes('{c}') && rivals.some((rival) => !rival.includes('{c}'));
}

/** Compiles an EZproxy or Apache `LogFormat`, or nginx's `log_format`. Throws `FormatError`. */
export function compileFormat(pasted: string): LogFormat {
  const { before, list } = tokenise(formatOfPastedLine(pasted));
  checkDirectives(list);
  return fieldsOf(before, list);
}

/** The format for lines that go on after its last field. `undefined` if that field takes all that follows anyway. */
export function withFurtherFields(pasted: string): LogFormat | undefined {
  const { before, list } = tokenise(formatOfPastedLine(pasted));
  const last = list.at(-1) as Directive;
  if (last.after === '' && last.meaning[1] === Shape.Text) return undefined;
  last.after += list.some(({ after }) => after.includes('\t')) ? '\t' : ' ';
  const further = { token: '', meaning: text, header: false, time: [], after: '' };
  return { ...fieldsOf(before, [...list, further]), shorter: compileFormat(pasted) };
}

function fieldsOf(before: string, list: readonly Directive[]): LogFormat {
  const fields = list.map((directive, index): Field => {
    const {
      meaning: [role, shape, label],
      time,
      after,
    } = directive;
    const previous = list[index - 1]?.after ?? before;
    const later = list.slice(index + 1);
    return {
      role: isOutranked(directive, list) ? Role.Other : role,
      shape,
      label,
      time,
      after,
      followsSpace: previous.endsWith(' '),
      quoted: previous.endsWith('"') && after.startsWith('"'),
      closer: later.length > 0 && later.every(({ header }) => header) ? /^["'\])]*/.exec(after)?.[0] : undefined,
    };
  });
  return { before, fields };
}
