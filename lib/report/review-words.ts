// Words a subscription's place in a review, for the report and the dashboard alike.
import type { Cost } from '../analysis/costs.js';
import { daysOf, projectedWithoutBulk, type Reviewed, type Standing, vendorDissent } from '../analysis/review.js';
import { counted, grouped } from '../text/counts.js';
import { listed, money, percent } from './words.js';

/** A projection from fewer uses or days than these could easily be out by half. */
const FEW_USES = 20;
export const FEW_DAYS = 28;

export const STANDINGS: Readonly<Record<Standing, string>> = {
  unused: 'Unused',
  unread: 'Visited, not read',
  dear: 'Dear per use',
  bulk: 'Dear without bulk',
  fair: 'Not above the median',
  index: 'Index',
  unprojected: 'Too little to tell',
  unmeasurable: 'Cannot be measured',
};

/** The sentences of the view's caveat that a page says in its own words, or once for all its rows. */
const SAID_ELSEWHERE =
  /(?:The (?:logs|vendor's reports) cover \d|An index has no full text|An older Carrel built[^.]*\. Run)[^.]*\./g;

/** What `cost_per_use` says of this subscription alone. */
export const ownCaveat = ({ caveat }: Cost): string => (caveat ?? '').replace(SAID_ELSEWHERE, '').trim();

const priceIn = ({ currency }: Cost, value: number): string => money(value, currency, 2);

/** The comparable figure, such as `$8.53 a use, projected`. It is undefined where there is none. */
export function priceText({ row, price, standing }: Reviewed<Cost>): string | undefined {
  if (price === null) return undefined;
  return `${priceIn(row, price)} a ${standing === 'index' ? 'query' : 'use'}${row.coverage < 1 ? ', projected' : ''}`;
}

function placeText({ row, price, rank, standing }: Reviewed<Cost>): string {
  if (!rank || price === null) return '';
  if (rank.of === 1) return 'There is no other to compare it with.';
  const unit = standing === 'index' ? 'query' : 'use';
  const times = rank.median > 0 ? price / rank.median : 0;
  const above = times >= 1.05 ? `${times.toFixed(1)} times` : price > rank.median ? 'above' : 'at or under';
  const median = `${above} the median of ${priceIn(row, rank.median)}`;
  return rank.place === 1
    ? `The dearest of ${rank.of} per ${unit}, and ${median}.`
    : `Number ${rank.place} of ${rank.of} by cost per ${unit}, and ${median}.`;
}

const queriesText = (count: number): string => (count === 1 ? '1 query' : `${grouped(count)} queries`);

/** Why the subscription has its place, in a sentence or two. */
export function reasonOf(reviewed: Reviewed<Cost>): string {
  const { row, standing } = reviewed;
  const days = `in ${counted(row.logged_days, 'logged day')}`;
  const uses = `It had ${counted(row.uses, 'use')} ${days}.`;
  const reasons: Record<Standing, string> = {
    unused: `No use ${days}: nothing at all was served through the proxy.`,
    unread: `No use ${days}, though readers made ${row.queries ? queriesText(row.queries) : counted(row.served, 'request')} there.`,
    dear: `${placeText(reviewed)} ${uses}`,
    fair: `${placeText(reviewed)} ${uses}`,
    bulk: `It looks cheap only because of bulk downloads. ${uses}`,
    index: `${placeText(reviewed)} It had ${row.queries ? queriesText(row.queries) : 'no query'} ${days}.`,
    unprojected:
      row.is_index && row.queries === null
        ? 'Its queries are not counted until carrel rebuild has run.'
        : `${row.uses === 0 ? `No use ${days}.` : uses} The logs cover too little of its period to project a cost.`,
    unmeasurable: `The logs cannot show its use${row.uses > 0 ? `, beyond at least ${counted(row.uses, 'use')}` : ''}.`,
  };
  return reasons[standing].trim();
}

function vendorText({ row, standing }: Reviewed<Cost>): string | false {
  const price = row.projected_cost_per_vendor_use;
  const isIdle = standing === 'unused' || standing === 'unread';
  if (row.vendor_uses === 0) return `The vendor counts no use${row.uses === 0 ? ' either' : ''}.`;
  if (price === null)
    return (isIdle || standing === 'unmeasurable') && 'Ask the vendor for its count before you decide.';
  const share = row.vendor_coverage ?? 1;
  const figure = `${priceIn(row, price)} a use${share < 1 ? `, projected from ${percent(share)} of the months` : ''}`;
  const dissent = vendorDissent(row);
  if (dissent === 'cheaper' && row.uses === 0)
    return `The vendor does count ${counted(row.vendor_uses ?? 0, 'use')}, which the logs did not show: ${figure}.`;
  if (dissent === 'cheaper')
    return `The vendor counts far more use, which makes it ${figure}. Readers may bypass the proxy.`;
  if (dissent === 'dearer') return `The vendor counts far less use, which makes it ${figure}. Check both counts.`;
  return standing !== 'index' && `By the vendor's count it costs ${figure}.`;
}

function bulkText({ row, price, standing }: Reviewed<Cost>): string | false {
  const bulk = row.uses - row.uses_without_bulk;
  if (bulk === 0 || price === null || standing === 'index') return false;
  const without = projectedWithoutBulk(row);
  return without === null
    ? 'All of its uses were in bulk.'
    : `${grouped(bulk)} of its uses ${bulk === 1 ? 'was' : 'were'} in bulk. Without bulk it would cost about ${priceIn(row, without)} a use.`;
}

/** What to weigh before acting on that reason, a sentence or two each. */
export function caveatsOf(reviewed: Reviewed<Cost>): string[] {
  const { row, standing, price } = reviewed;
  const { covered, paid } = daysOf(row);
  const isJudged = standing !== 'unmeasurable' && standing !== 'unprojected';
  const isThin = price !== null && covered < paid && (standing === 'index' ? (row.queries ?? 0) : row.uses) < FEW_USES;
  return [
    ownCaveat(row),
    vendorText(reviewed),
    bulkText(reviewed),
    standing === 'unread' && 'Its addresses may not show what was read.',
    isJudged && covered < Math.min(paid, FEW_DAYS)
      ? `The logs cover only ${grouped(covered)} of its ${counted(paid, 'day')}, which is too few to rely on.`
      : isThin && 'A projection from so little use is rough.',
    row.uses > 0 && row.sharesWith?.length ? `Its uses also count for ${listed(row.sharesWith, 5)}.` : false,
    row.caveat?.includes('An older Carrel built') &&
      'An older Carrel built some of its days and may have missed use, so run carrel rebuild before you rely on this.',
  ].filter((caveat): caveat is string => Boolean(caveat));
}
