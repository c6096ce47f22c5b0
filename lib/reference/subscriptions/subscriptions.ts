import { BadFileError } from '../../base/errors.js';
import { type Matched, matchedRows } from '../names/matched-rows.js';
import type { KnownNames } from '../names.js';
import { Sheet } from '../sheets/sheet.js';
import { commonSpelling } from '../sheets/spellings.js';
import { type Entry, entriesOf, fiscalYear, layout, type Name } from './subscription-rows.js';

/** A row of the `subscriptions` table. */
export interface SubscriptionRow {
  readonly subscription: string;
  readonly database_name: string;
  readonly year: number;
  readonly cost: number;
  readonly currency: string | null;
  readonly first_day: string | null;
  readonly last_day: string | null;
  readonly vendor_uses: number | null;
  readonly recognised: boolean;
}

export interface SubscriptionFile {
  readonly rows: readonly SubscriptionRow[];
  readonly warnings: readonly string[];
}

type Group = readonly [Matched<Entry>, ...Matched<Entry>[]];

class SubscriptionSheet {
  readonly warnings = new Set<string>();

  constructor(
    private readonly sheet: Sheet<Name>,
    private readonly names: KnownNames,
    private readonly fiscalYearStart: number,
  ) {}

  rowsOf(entries: readonly Entry[]): SubscriptionRow[] {
    const currency = this.only(entries, 'currency', 'Convert all costs to one currency.') ?? null;
    const spelled = commonSpelling(entries.flatMap((entry) => [entry.database, entry.package ?? '']));
    const groups = new Map<string, Group>();
    for (const { row: typed, name } of matchedRows(entries, this.names, this.warnings)) {
      const database = name ?? spelled(typed.database);
      const entry = { ...typed, database, package: typed.package && spelled(typed.package) };
      const key = `${entry.year} ${(entry.package ?? database).toLowerCase()}`;
      groups.set(key, this.joined(groups.get(key), entry));
    }
    const rows = [...groups.values()].flatMap((group) => this.subscription(group, currency));
    for (const [index, { database_name, year, subscription }] of rows.entries()) {
      const other = rows.slice(0, index).find((row) => row.database_name === database_name && row.year === year);
      if (other)
        this.warnings.add(
          `${database_name} is in ${other.subscription} and in ${subscription} in ${year}. Its uses count in both.`,
        );
    }
    return rows;
  }

  private joined(group: Group | undefined, entry: Matched<Entry>): Group {
    if (!group) return [entry];
    const isRepeat = (other: Matched<Entry>): boolean => other.database === entry.database && other.part === entry.part;
    const same = group.find((other) => isRepeat(other) || !other.package || !entry.package);
    if (!same) return [...group, entry];
    const name = entry.package ?? entry.database;
    throw this.sheet.refusal(
      entry.row,
      'database',
      `row ${same.row.number} has ${name} for ${entry.year} too. Make them one row.`,
    );
  }

  /** The value that all the entries that have one agree on. */
  private only<Key extends 'cost' | 'currency' | 'start' | 'end'>(
    entries: readonly Entry[],
    key: Key,
    remedy: string,
  ): Entry[Key] | undefined {
    const first = entries.find((entry) => entry[key]);
    const other = entries.find((entry) => entry[key] && entry[key] !== first?.[key]);
    if (!first || !other) return first?.[key];
    const column: Name = key === 'currency' ? 'cost' : key;
    throw this.sheet.refusal(
      other.row,
      column,
      `it has ${other[key]}, and row ${first.row.number} has ${first[key]}. ${remedy}`,
    );
  }

  private vendorUses(group: Group): number | null {
    const given = group.flatMap((entry) => entry.vendor_uses ?? []);
    const [first] = given;
    if (first === undefined) return null;
    if (given.length === 1 || given.some((uses) => uses !== first)) return given.reduce((sum, uses) => sum + uses);
    this.warnings.add(`The rows of ${group[0].package} in ${group[0].year} repeat one vendor_uses. It counts once.`);
    return first;
  }

  private subscription(group: Group, currency: string | null): SubscriptionRow[] {
    const [{ row, year, ...first }] = group;
    if (group.every(({ cost }) => cost === undefined))
      throw this.sheet.refusal(row, 'cost', 'it is blank. Write 0 if it is free.');
    const cost = this.only(group, 'cost', "Give a package's whole cost on one of its rows, or the same on each.") ?? 0;
    const [start, end] = (['start', 'end'] as const).map((key) => this.only(group, key, 'A package has one period.'));
    const [yearStart, yearEnd] = fiscalYear(year, this.fiscalYearStart);
    if ((start ?? yearStart) > (end ?? yearEnd)) {
      throw this.sheet.refusal(
        row,
        end ? 'end' : 'start',
        `the period would run from ${start ?? yearStart} back to ${end ?? yearEnd}.`,
      );
    }
    const vendor_uses = this.vendorUses(group);
    return [...new Set(group.map(({ database }) => database))].map((database) => ({
      subscription: first.package ?? first.database,
      database_name: database,
      year,
      cost,
      currency,
      first_day: start ?? null,
      last_day: end ?? null,
      vendor_uses,
      recognised: (this.names.databases.find(database) ?? this.names.products.find(database)) !== undefined,
    }));
  }
}

/** Reads what was paid for each database or package. */
export async function readSubscriptions(
  path: string,
  names: KnownNames,
  fiscalYearStart: number,
): Promise<SubscriptionFile> {
  const sheet = await Sheet.open(path, layout);
  const reader = new SubscriptionSheet(sheet, names, fiscalYearStart);
  const rows = reader.rowsOf(await entriesOf(sheet, fiscalYearStart, reader.warnings));
  if (rows.length === 0) throw new BadFileError(`${path}: it has no row below its header.`);
  const unread =
    sheet.otherHeaders.length > 0 ? [`These columns were not read: ${sheet.otherHeaders.join(', ')}.`] : [];
  return { rows, warnings: [...unread, ...reader.warnings] };
}
