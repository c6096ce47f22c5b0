import { pricesTable } from '../../lake/vendor-tables.js';
import type { QueryEngine } from '../../query/engine.js';
import { addPrices } from '../../reference/prices/add-prices.js';
import { type PriceList, readPrices } from '../../reference/prices/prices.js';
import { counted } from '../../text/counts.js';
import type { Backend } from '../backend.js';
import { matchRows } from '../optional-rows.js';
import type { Warn } from '../options.js';
import type { LoadOptions } from './options.js';

export interface LoadedPrices {
  readonly kind: 'prices';
  /** Each year of a journal is one, however many ISSNs it has. */
  readonly prices: number;
  /** Their fiscal years, in order. */
  readonly years: readonly number[];
  /** The rows that were passed over because their price is blank, or is a word such as "on request". */
  readonly withoutPrice: number;
  /** The rows that were passed over because they have no valid ISSN. */
  readonly withoutIssn: number;
  /** The prices of journals that the lake knows by one of their ISSNs. Null if the query failed. */
  readonly matched: number | null;
}

interface Paid {
  readonly year: number;
  readonly currency: string | null;
}

/** A stored price of a known title. */
interface Known {
  readonly issn: string;
  readonly year: number;
  readonly prices: number;
}

const PAID = 'SELECT DISTINCT year, currency FROM subscriptions';

const knownQuery = (years: readonly number[]): string => `
  WITH known AS (
    SELECT p.issn, p.year, p.price, k.title_ref
    FROM prices AS p JOIN title_keys AS k ON k.match_key = 'issn:' || p.issn WHERE p.year IN (${years.join(', ')}))
  SELECT issn, known.year, prices FROM known
  JOIN (SELECT title_ref, year, count(DISTINCT price) AS prices FROM known GROUP BY 1, 2) AS title
    ON title.title_ref = known.title_ref AND title.year = known.year`;

function subscriptionWarnings({ currency }: PriceList, years: readonly number[], paid: readonly Paid[]): string[] {
  const unpaid = years.filter((year) => !paid.some((each) => each.year === year));
  const paidYears = [...new Set(paid.map(({ year }) => year))].sort();
  const other = paid.find((each) => years.includes(each.year) && each.currency !== currency);
  const remedy =
    paid.length > 0 ? `Those that are loaded are of ${paidYears.join(', ')}.` : 'Run carrel load subscriptions.';
  const named = (mark: string | null): string => (mark === null ? 'name no currency' : `are in ${mark}`);
  return [
    unpaid.length > 0 &&
      `No subscription is of ${unpaid.join(' or ')}, and a price counts only for its own fiscal year. ${remedy}`,
    other !== undefined &&
      `These prices ${named(currency)}, and the subscriptions of ${other.year} ${named(other.currency)}. ` +
        'Set currency in carrel.yaml, with rates for any other, and load both files again.',
  ].filter((warning) => warning !== false);
}

async function matchedCount(
  list: PriceList,
  years: readonly number[],
  engine: QueryEngine,
  warn: Warn,
): Promise<number | null> {
  const known = await matchRows<Known>(engine, knownQuery(years), warn);
  if (!known) return null;
  const pricesOf = new Map(known.map(({ issn, year, prices }) => [`${year} ${issn}`, prices]));
  const matches = list.prices.flatMap(({ issns, year }) => {
    const issn = issns.find((each) => pricesOf.has(`${year} ${each}`));
    return issn === undefined ? [] : { issn, hasRival: pricesOf.get(`${year} ${issn}`) !== 1 };
  });
  const rivalled = matches.filter(({ hasRival }) => hasRival);
  if (matches.length === 0)
    warn(
      'No price is of a journal that the lake knows. They will count once a title list or a COUNTER report names their ISSNs.',
    );
  if (rivalled.length > 0) {
    warn(
      `For ${counted(rivalled.length, 'price')}, such as that of ${rivalled[0]?.issn}, the lake has a different one under ` +
        "another of the journal's ISSNs. Load the right price under both.",
    );
  }
  return matches.length;
}

export async function loadPrices(backend: Backend, path: string, options: LoadOptions): Promise<LoadedPrices> {
  const { warn } = backend.surroundings;
  // The file is read within the change, since that is when a local lake takes up an edited config, with its rates.
  const list = await backend.changeReferences(async (_, references) => {
    const read = await backend.read(({ config: { currency, rates }, settings }) =>
      readPrices(path, settings().fiscalYearStart, { ...options, currency, rates }),
    );
    await references(pricesTable, (present, workspace) => addPrices(present, read, workspace));
    return read;
  });
  for (const warning of list.warnings) warn(warning);
  const years = [...new Set(list.prices.map(({ year }) => year))].sort();
  const matched = await backend.read(async ({ engine }) => {
    const paid = await matchRows<Paid>(engine, PAID, warn);
    for (const warning of paid ? subscriptionWarnings(list, years, paid) : []) warn(warning);
    return matchedCount(list, years, engine, warn);
  });
  const { withoutPrice, withoutIssn } = list;
  return { kind: 'prices', prices: list.prices.length, years, withoutPrice, withoutIssn, matched };
}
