import { BadFileError } from '../../base/errors.js';
import { type Matched, matchedRows } from '../names/matched-rows.js';
import { type KnownNames, Names } from '../names.js';
import { Sheet, type SheetOptions } from '../sheets/sheet.js';
import { commonSpelling } from '../sheets/spellings.js';
import { type Exchange, toCents } from './currencies.js';
import { fundsOf, groupedBy, repeatsWholeCost } from './funds.js';
import { inOneCurrency } from './one-currency.js';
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
  readonly fund: string | null;
  readonly given_name: string | null;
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
    private readonly titlePackages: Names,
  ) {}

  rowsOf(entries: readonly Entry[], currency: string | null): SubscriptionRow[] {
    const spelledFund = commonSpelling(entries.flatMap(({ fund }) => fund ?? []));
    const spelled = commonSpelling(entries.flatMap((entry) => [entry.database, entry.package ?? '']));
    const groups = new Map<string, Group>();
    for (const { row: typed, name } of matchedRows(entries, this.names, this.titlePackages, this.warnings)) {
      const database = name ?? spelled(typed.database);
      const entry = {
        ...typed,
        database,
        package: typed.package && spelled(typed.package),
        fund: typed.fund && spelledFund(typed.fund),
      };
      const key = `${entry.year} ${(entry.package ?? database).toLowerCase()}`;
      groups.set(key, this.joined(groups.get(key), entry));
    }
    const rows = [...groups.values()].flatMap((group) => this.subscription(group, currency));
    const firsts = new Map<string, SubscriptionRow>();
    // A package of titles shares no uses with its database's other packages.
    for (const row of rows.filter(({ subscription }) => !this.titlePackages.find(subscription))) {
      const { database_name, year, subscription } = row;
      const other = firsts.get(`${year} ${database_name}`);
      firsts.set(`${year} ${database_name}`, other ?? row);
      if (other)
        this.warnings.add(
          `${database_name} is in ${other.subscription} and in ${subscription} in ${year}. Its uses count in both.`,
        );
    }
    return rows;
  }

  private joined(group: Group | undefined, entry: Matched<Entry>): Group {
    if (!group) return [entry];
    const isRepeat = (other: Matched<Entry>): boolean =>
      !entry.package || (other.database === entry.database && other.part === entry.part);
    const isOtherFund = ({ fund }: Entry): boolean => Boolean(fund && entry.fund) && fund !== entry.fund;
    const same = group.find((other) => !other.package !== !entry.package || (isRepeat(other) && !isOtherFund(other)));
    if (!same) return [...group, entry];
    const name = entry.package ?? entry.database;
    throw this.sheet.refusal(
      entry.row,
      'database',
      `row ${same.row.number} has ${name} for ${entry.year} too. Make them one row.`,
    );
  }

  /** The value that all the entries that have one agree on. */
  private only<Key extends 'cost' | 'start' | 'end' | 'vendor_uses'>(
    entries: readonly Entry[],
    key: Key,
    remedy: string,
  ): Entry[Key] | undefined {
    const first = entries.find((entry) => entry[key]);
    const other = entries.find((entry) => entry[key] && entry[key] !== first?.[key]);
    if (!first || !other) return first?.[key];
    throw this.sheet.refusal(
      other.row,
      key,
      `it has ${other[key]}, and row ${first.row.number} has ${first[key]}. ${remedy}`,
    );
  }

  private vendorUses(group: Group): number | null {
    const counted = group.filter((entry) => entry.vendor_uses !== undefined);
    const given = groupedBy(counted, (entry) => entry.part).map(
      (byFund) => this.only(byFund, 'vendor_uses', 'Give its count on one of its rows, or the same on each.') ?? 0,
    );
    const [first] = given;
    if (first === undefined) return null;
    if (given.length === 1 || given.some((uses) => uses !== first)) return given.reduce((sum, uses) => sum + uses);
    this.warnings.add(`The rows of ${group[0].package} in ${group[0].year} repeat one vendor_uses. It counts once.`);
    return first;
  }

  /** The sum of the shares that the subscription's funds pay. */
  private cost(group: Group): number {
    const paid = group.filter(({ cost }) => cost);
    const isRepeated = repeatsWholeCost(group);
    if (isRepeated) {
      this.warnings.add(
        `The rows of ${group[0].package} in ${group[0].year} repeat one cost under several funds. It counts once. ` +
          'If those are equal shares, give their sum on one row.',
      );
    }
    // A cost without a fund may be the total of the others.
    const shares = isRepeated || paid.some(({ fund }) => !fund) ? [paid] : groupedBy(paid, ({ fund }) => fund);
    const remedy = "Give a package's whole cost, or a fund's whole share, on one of its rows, or the same on each.";
    const costs = shares.map((share) => this.only(share, 'cost', remedy) ?? 0);
    return costs.length > 1 ? toCents(costs.reduce((sum, cost) => sum + cost)) : (costs[0] ?? 0);
  }

  private subscription(group: Group, currency: string | null): SubscriptionRow[] {
    const [{ row, year, ...first }] = group;
    if (group.every(({ cost }) => cost === undefined))
      throw this.sheet.refusal(row, 'cost', 'it is blank. Write 0 if it is free.');
    const cost = this.cost(group);
    const [start, end] = (['start', 'end'] as const).map((key) =>
      this.only(group, key, 'A subscription has one period.'),
    );
    const [yearStart, yearEnd] = fiscalYear(year, this.fiscalYearStart);
    if ((start ?? yearStart) > (end ?? yearEnd)) {
      throw this.sheet.refusal(
        row,
        end ? 'end' : 'start',
        `the period would run from ${start ?? yearStart} back to ${end ?? yearEnd}.`,
      );
    }
    const vendor_uses = this.vendorUses(group);
    const fund = fundsOf(group);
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
      fund,
      given_name: first.package ? null : first.givenName,
    }));
  }
}

/** Reads what was paid for each database or package. */
export async function readSubscriptions(
  path: string,
  names: KnownNames,
  fiscalYearStart: number,
  options: SheetOptions & Exchange = {},
  titlePackages: readonly string[] = [],
): Promise<SubscriptionFile> {
  const sheet = await Sheet.open(path, layout, options);
  const reader = new SubscriptionSheet(sheet, names, fiscalYearStart, new Names(titlePackages));
  const priced = inOneCurrency(sheet, 'cost', await entriesOf(sheet, fiscalYearStart, reader.warnings), options);
  const rows = reader.rowsOf(priced.entries, priced.currency);
  if (rows.length === 0) throw new BadFileError(`${sheet.place}: it has no row below its header.`);
  const unread =
    sheet.otherHeaders.length > 0 ? [`These columns were not read: ${sheet.otherHeaders.join(', ')}.`] : [];
  return { rows, warnings: [...sheet.warnings, ...unread, ...priced.warnings, ...reader.warnings] };
}
