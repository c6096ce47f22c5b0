import { UsageError } from '../../base/errors.js';
import { tidy } from './csv.js';

/** The columns that a kind of file has. */
export interface Layout<Name extends string> {
  readonly required: readonly Name[];
  /** The required column whose values look most alike. A row is told from a line of a note by it. */
  readonly key: Name;
  /**
   * The other headers that mean each column, in ranks. A column's own name comes before them all, and a rank counts only
   * if the file has no header of an earlier one. Two headers of one rank are ambiguous.
   */
  readonly columns: Readonly<Record<Name, readonly (readonly string[])[]>>;
  /** Whether the file's other columns are stored too, so that the user may give them names. */
  readonly keepsOthers?: boolean;
}

/** By a column's name, the header that the user says it has. An empty header says that the file has no such column. */
export type GivenHeaders = Readonly<Record<string, string>>;

/**
 * The form in which headers are compared. `Item ID`, `item-id` and `ITEM_ID` are one header, and so are `Cost` and
 * `Cost (USD)`.
 */
export function headerKey(header: string): string {
  return header.toLowerCase().replace(/\(.*\)|[^\p{L}\p{N}]/gu, '');
}

/** The flag that gives a column's header, as it would be typed. */
export function columnFlag(name: string, header: string): string {
  return /^[\p{L}\p{N}_]+$/u.test(header) ? `--column ${name}=${header}` : `--column "${name}=${header}"`;
}

const positionsWhere = (headers: readonly string[], test: (header: string, at: number) => boolean): number[] =>
  headers.flatMap((header, at) => (test(header, at) ? at : []));

/** A given header is looked for as it was typed first, so that it can tell `Cost (USD)` from `Cost (EUR)`. */
function positionsOfGiven(given: string, headers: readonly string[]): number[] {
  if (given === '') return [];
  const exact = positionsWhere(headers, (header) => header.toLowerCase() === given.toLowerCase());
  const key = headerKey(given);
  if (exact.length > 0 || key === '' || given.includes('(')) return exact;
  return positionsWhere(headers, (header) => headerKey(header) === key);
}

/** The positions of the headers that could be one column. */
export interface Candidates {
  /** Those that fit best. If there are several, the file is ambiguous. */
  readonly best: readonly number[];
  readonly all: readonly number[];
}

/** Finds a layout's columns among a file's headers. */
export class HeaderFinder<Name extends string> {
  readonly given: ReadonlyMap<string, string>;
  private readonly ranks: ReadonlyMap<string, readonly ReadonlySet<string>[]>;

  constructor(
    readonly layout: Layout<Name>,
    given: GivenHeaders = {},
  ) {
    const names = Object.keys(layout.columns) as Name[];
    this.ranks = new Map(
      names.map((name) => [name, [[name], ...layout.columns[name]].map((rank) => new Set(rank.map(headerKey)))]),
    );
    this.given = new Map(
      Object.entries(given).map(([typed, header]) => {
        const name = names.find((each) => headerKey(each) === headerKey(typed));
        if (name === undefined && !layout.keepsOthers)
          throw new UsageError(`--column ${typed}: before the = goes one of ${names.join(', ')}.`);
        return [name ?? tidy(typed).toLowerCase(), tidy(header)];
      }),
    );
  }

  /** The layout's columns, and any others that the user has named. */
  get names(): string[] {
    return [...new Set([...this.ranks.keys(), ...this.given.keys()])];
  }

  /** The columns that a header row must have. */
  get needed(): string[] {
    return [...new Set([...this.layout.required, ...[...this.given.keys()].filter((name) => this.given.get(name))])];
  }

  candidates(name: string, headers: readonly string[]): Candidates {
    const taken = [...this.given.values()].flatMap((given) => positionsOfGiven(given, headers));
    const keys = headers.map(headerKey);
    const ranked = (this.ranks.get(name) ?? []).map((rank) =>
      positionsWhere(keys, (key, at) => rank.has(key) && !taken.includes(at)),
    );
    const given = this.given.get(name);
    const best =
      given === undefined ? (ranked.find((found) => found.length > 0) ?? []) : positionsOfGiven(given, headers);
    return { best, all: [...new Set([...best, ...ranked.flat()])] };
  }

  /** The needed columns that these headers lack. */
  missingFrom(headers: readonly string[]): string[] {
    return this.needed.filter((name) => this.candidates(name, headers).best.length === 0);
  }
}
