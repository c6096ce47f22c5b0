// Ranks subscriptions for a renewal. The dashboard runs this in a browser, so it may import only types.
import type { CostRow } from './costs.js';

/**
 * What a page may say of a subscription. Only one that is `used` is ranked by its cost per use. One that is `visited`
 * served requests and no full text, as an index does.
 */
export type Verdict = 'used' | 'visited' | 'unused' | 'unmeasurable';

export function verdictOf({ measurable, served, uses, is_index }: CostRow): Verdict {
  if (!measurable) return 'unmeasurable';
  if (served === 0) return 'unused';
  return uses === 0 || is_index ? 'visited' : 'used';
}

/** The cost per use for the whole period paid for. It is an estimate unless `coverage` is 1, and null if it is unknown. */
export const projectedPerUse = (row: CostRow): number | null =>
  verdictOf(row) === 'used' ? row.projected_cost_per_use : null;

/** The same for a query: the covered days' share of the cost, over the queries. */
export const projectedPerQuery = ({ measurable, cost_per_query, coverage }: CostRow): number | null =>
  measurable && cost_per_query !== null && coverage > 0 ? cost_per_query * coverage : null;

/** The projected cost per use, had the uses in bulk not been made. It is null if there were no others. */
export function projectedWithoutBulk(row: CostRow): number | null {
  const price = projectedPerUse(row);
  return price === null || row.uses_without_bulk === 0 ? null : (price * row.uses) / row.uses_without_bulk;
}

/** How many of the period's days the logs cover, and how many it has. */
export function daysOf({ first_day, last_day, coverage }: CostRow): { covered: number; paid: number } {
  const paid = Math.round((Date.parse(last_day) - Date.parse(first_day)) / 86_400_000) + 1;
  return { covered: Math.round(coverage * paid), paid };
}

/** Two costs per use tell different stories once one is this many times the other. */
const FAR_APART = 2;

/** Whether the vendor's count makes a subscription look far cheaper or far dearer than the logs do. */
export function vendorDissent(row: CostRow): 'cheaper' | 'dearer' | undefined {
  const [ours, theirs] = [projectedPerUse(row), row.projected_cost_per_vendor_use];
  if (theirs === null || !row.measurable) return undefined;
  if (row.uses === 0) return row.is_index && row.served > 0 ? undefined : 'cheaper';
  if (ours === null) return undefined;
  if (theirs * FAR_APART <= ours) return 'cheaper';
  return ours * FAR_APART <= theirs ? 'dearer' : undefined;
}

/**
 * Why a subscription has its place.
 * - `unused`: nothing was served.
 * - `unread`: it has full text, and was visited, but nothing was viewed or downloaded.
 * - `dear`: its cost per use is above the median.
 * - `bulk`: it would be well above the median, were it not for bulk downloads.
 * - `fair`: its cost per use is no more than the median.
 * - `index`: it is judged by its cost per query.
 * - `unprojected`: the logs cover too little to project a cost.
 * - `unmeasurable`: the logs cannot show its use.
 */
export type Standing = 'unused' | 'unread' | 'dear' | 'bulk' | 'fair' | 'index' | 'unprojected' | 'unmeasurable';

export interface Reviewed<Row extends CostRow = CostRow> {
  readonly row: Row;
  readonly standing: Standing;
  /** The projected cost per use, or per query for an index. */
  readonly price: number | null;
  /** Its place among those with such a price, from 1 for the dearest, and how many those are. Equal prices share a place. */
  readonly rank: { readonly place: number; readonly of: number; readonly median: number } | undefined;
}

/** The subscriptions of one fiscal year and one currency, since no others can be compared. Each is in one list. */
export interface Review<Row extends CostRow = CostRow> {
  readonly year: number;
  readonly currency: string | null;
  /** The worst first: the unused and the unread by their cost, then the dear by their price. */
  readonly toReview: readonly Reviewed<Row>[];
  /** The others that have a cost per use, the dearest first. */
  readonly fair: readonly Reviewed<Row>[];
  /** The dearest per query first. */
  readonly indexes: readonly Reviewed<Row>[];
  /** Those that have no comparable figure, in the order of their names, so that their places suggest no rank. */
  readonly unranked: readonly Reviewed<Row>[];
}

/** All of a review's subscriptions, the worst first. */
export const allIn = <Row extends CostRow>({ toReview, fair, indexes, unranked }: Review<Row>): Reviewed<Row>[] => [
  ...toReview,
  ...fair,
  ...indexes,
  ...unranked,
];

function ranked<Row extends CostRow>(
  rows: readonly Row[],
  priceOf: (row: Row) => number | null,
): { row: Row; price: number; rank: NonNullable<Reviewed['rank']> }[] {
  const priced = rows
    .flatMap((row) => {
      const price = priceOf(row);
      return price === null ? [] : { row, price };
    })
    .sort((a, b) => b.price - a.price || b.row.cost - a.row.cost);
  const middle = (priced.length - 1) / 2;
  const median = ((priced[Math.floor(middle)]?.price ?? 0) + (priced[Math.ceil(middle)]?.price ?? 0)) / 2;
  return priced.map((each) => ({
    ...each,
    rank: { place: priced.findIndex(({ price }) => price === each.price) + 1, of: priced.length, median },
  }));
}

function reviewOf<Row extends CostRow>(year: number, currency: string | null, rows: readonly Row[]): Review<Row> {
  const bare = (row: Row, standing: Standing): Reviewed<Row> => ({ row, standing, price: null, rank: undefined });
  // Without one covered day, no use is no evidence that nobody wants it.
  const idle = (standing: Standing, test: (row: Row) => boolean): Reviewed<Row>[] =>
    rows
      .filter((row) => row.coverage > 0 && test(row))
      .sort((a, b) => b.cost - a.cost)
      .map((row) => bare(row, standing));
  const used = ranked(rows, projectedPerUse).map((each): Reviewed<Row> => {
    const { row, price, rank } = each;
    if (price > rank.median) return { ...each, standing: 'dear' };
    const isPropped = rank.of > 1 && (projectedWithoutBulk(row) ?? Number.POSITIVE_INFINITY) > FAR_APART * rank.median;
    return { ...each, standing: isPropped && row.uses_without_bulk < row.uses ? 'bulk' : 'fair' };
  });
  const toReview = [
    ...idle('unused', (row) => verdictOf(row) === 'unused'),
    ...idle('unread', (row) => verdictOf(row) === 'visited' && !row.is_index),
    ...used.filter(({ standing }) => standing !== 'fair'),
  ];
  const fair = used.filter(({ standing }) => standing === 'fair');
  const isVisitedIndex = (row: Row): boolean => row.is_index && verdictOf(row) === 'visited';
  const indexes = [
    ...idle('index', (row) => isVisitedIndex(row) && row.queries === 0),
    ...ranked(rows.filter(isVisitedIndex), projectedPerQuery).map((each) => ({ ...each, standing: 'index' as const })),
  ];
  const placed = new Set([...toReview, ...fair, ...indexes].map(({ row }) => row));
  const unranked = rows
    .filter((row) => !placed.has(row))
    .sort((a, b) => a.database_name.localeCompare(b.database_name, 'en'))
    .map((row) => bare(row, row.measurable ? 'unprojected' : 'unmeasurable'));
  return { year, currency, toReview, fair, indexes, unranked };
}

/** Reviews rows of `cost_per_use`. The latest year comes first, and within a year the currency with the most rows. */
export function reviewsOf<Row extends CostRow>(rows: readonly Row[]): Review<Row>[] {
  const sets = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    const key = `${row.year} ${row.currency}`;
    sets.get(key)?.push(row) ?? sets.set(key, [row]);
  }
  return [...sets.values()]
    .sort((a, b) => b[0].year - a[0].year || b.length - a.length)
    .map((set) => reviewOf(set[0].year, set[0].currency, set));
}
