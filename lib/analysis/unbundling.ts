import { allRows, type QueryEngine } from '../query/engine.js';
import { viewSql } from '../views/sql.js';
import type { Scope } from './scope.js';
import { bearsOn, subscriptionMembers } from './subscription-members.js';

/** What names one year of a subscription. */
interface Paid {
  readonly subscription: string;
  readonly year: number;
}

type Counts<Name extends string> = Readonly<Record<Name, number>>;
type Figures<Name extends string> = Readonly<Record<Name, number | null>>;

/** A row of `unbundling`. */
export interface UnbundlingRow
  extends Paid,
    Counts<'cost' | 'titles' | 'titles_to_keep' | 'titles_to_borrow' | 'titles_held_elsewhere' | 'priced_titles'>,
    Figures<'cost_unbundled' | 'saving' | 'kept_share' | 'uses' | 'unpriced_uses'> {
  readonly source: 'vendor' | 'proxy' | 'both' | null;
  readonly is_scaled: boolean;
  readonly currency: string | null;
  readonly caveat: string | null;
}

/** A row of `title_value` whose advice is to subscribe. */
export interface KeptTitle extends Paid, Counts<'uses' | 'price' | 'loan_cost'> {
  readonly title: string | null;
  readonly issn: string | null;
}

export interface Unbundling extends UnbundlingRow {
  /** The most used of the titles to keep. */
  readonly kept: readonly KeptTitle[];
}

const MOST_KEPT = 10;

const isSame = (a: Paid, b: Paid): boolean => a.subscription === b.subscription && a.year === b.year;

/**
 * Lists the subscriptions that bear on the subject and have a priced title, each for all readers and its whole period.
 * Returns `undefined` if no prices are loaded.
 */
export async function unbundlingOf(
  engine: QueryEngine,
  { subject, settings }: Scope,
): Promise<Unbundling[] | undefined> {
  const years = (await allRows<{ year: number }>(engine, 'SELECT DISTINCT year FROM prices')).map(({ year }) => year);
  if (years.length === 0) return undefined;
  const members = (await subscriptionMembers(engine, settings)).filter(
    (member) => years.includes(member.year) && bearsOn(subject, member),
  );
  if (members.length === 0) return [];
  const all = await allRows<UnbundlingRow>(
    engine,
    `SELECT * FROM (${viewSql('unbundling', settings)}\n) AS u WHERE priced_titles > 0 ORDER BY year DESC, cost DESC, subscription`,
  );
  const rows = all.filter((row) => members.some((member) => isSame(member, row)));
  const keptQuery = `SELECT * FROM (
      SELECT subscription, year, title, issn, uses, price, loan_cost,
        row_number() OVER (PARTITION BY subscription, year ORDER BY uses DESC, title, issn) AS place
      FROM (${viewSql('title_value', settings)}\n) AS v WHERE advice = 'subscribe'
    ) AS ranked WHERE place <= ${MOST_KEPT} ORDER BY place`;
  const kept = rows.some((row) => row.titles_to_keep > 0) ? await allRows<KeptTitle>(engine, keptQuery) : [];
  return rows.map((row) => ({ ...row, kept: kept.filter((title) => isSame(title, row)) }));
}
