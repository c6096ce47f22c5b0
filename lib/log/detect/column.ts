import { isAddress, isAgent, isEmail, isGroups, isHost, isNumber, isSessionId, isUrl } from './values.js';

/** What a column's values look like. The words are those that a message shows. */
export type Kind =
  | 'empty'
  | 'addresses'
  | 'URLs'
  | 'user agents'
  | 'session ids'
  | 'e-mail addresses'
  | 'host names'
  | 'groups'
  | 'numbers'
  | 'words';

const tests: readonly (readonly [Kind, (value: string) => boolean])[] = [
  ['addresses', isAddress],
  ['URLs', isUrl],
  ['user agents', isAgent],
  ['session ids', isSessionId],
  ['e-mail addresses', isEmail],
  ['host names', isHost],
  ['groups', isGroups],
  ['numbers', isNumber],
];

// Real logs have exceptions, such as a reader whose group changes during the day.
const NEARLY_ALL = 0.95;

/** One field's values over a sample of lines. */
export class Column {
  /** By line, with '' where the field is empty. */
  readonly values: readonly string[];
  readonly distinct: readonly string[];
  /** How many lines fill it. */
  readonly filled: number;
  readonly isQuoted: boolean;
  readonly kind: Kind;

  constructor(fields: readonly string[]) {
    this.isQuoted = fields.filter((field) => field.startsWith('"')).length > fields.length / 2;
    this.values = fields.map((field) => field.replace(/^"|"$/g, '').replace(/^-$/, ''));
    this.distinct = [...new Set(this.values)].filter((value) => value !== '');
    this.filled = this.values.filter((value) => value !== '').length;
    // A server that looks its clients' names up logs an address where it finds none.
    const isClient = this.distinct.some(isAddress) && this.mostly((value) => isAddress(value) || isHost(value));
    this.kind =
      this.filled === 0
        ? 'empty'
        : isClient
          ? 'addresses'
          : (tests.find(([, test]) => this.mostly(test))?.[0] ?? 'words');
  }

  /** Whether most of its distinct values pass `test`. One busy reader or monitor must not decide for the column. */
  mostly(test: (value: string) => boolean): boolean {
    return this.distinct.filter(test).length > this.distinct.length / 2;
  }

  /** Whether each of its values goes with only one value of `other`, as a user goes with one group. */
  determines(other: Column): boolean {
    const partners = new Map<string, Set<string>>();
    for (const [line, value] of this.values.entries()) {
      const partner = other.values[line];
      if (value && partner) partners.set(value, (partners.get(value) ?? new Set<string>()).add(partner));
    }
    return [...partners.values()].filter(({ size }) => size === 1).length >= partners.size * NEARLY_ALL;
  }

  equals(other: Column): boolean {
    return this.values.every((value, line) => !value || !other.values[line] || value === other.values[line]);
  }

  /** Its shape, without any of its values. */
  describe(): string {
    if (this.kind === 'empty') return 'empty';
    const lengths = this.distinct.map(({ length }) => length).sort((a, b) => a - b);
    const span = lengths[0] === lengths.at(-1) ? lengths[0] : `${lengths[0]} to ${lengths.at(-1)}`;
    return `${this.kind} of ${span} characters, ${this.distinct.length} different in ${this.filled} of ${this.values.length} lines`;
  }
}

/** The columns of rows that all have `width` fields. */
export function columnsOf(rows: readonly (readonly string[])[], width: number): Column[] {
  return Array.from({ length: width }, (_, place) => new Column(rows.map((row) => row[place] ?? '')));
}
