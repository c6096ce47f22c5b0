import { Calendar } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';

import { catalogWith } from '../catalog/built-in.js';
import type { Config } from '../config/config.js';
import { readStatus } from '../lake/status.js';
import type { QueryEngine } from '../query/engine.js';
import type { Store } from '../store/store.js';
import type { ViewSettings } from '../views/settings.js';
import { type Comparison, comparisonOf } from './comparison.js';
import { type Cost, costsOf } from './costs.js';
import { Discovery, type NamedTraffic } from './discovery.js';
import { type Quality, qualityOf } from './quality.js';
import type * as Rows from './report-queries.js';
import { Queries } from './report-queries.js';
import { type Activity, activityOf, type Resources, resourcesOf } from './resources.js';
import { allIn, type Review, type Reviewed, reviewsOf } from './review.js';
import { Scope, type Subject } from './scope.js';
import { slicesOf } from './slices.js';
import { isChosenName } from './subscription-members.js';
import { type ItemRow, topItems } from './top-items.js';
import { type TopTitles, topTitles } from './top-titles.js';
import { type Unbundling, unbundlingOf } from './unbundling.js';
import { type GroupRow, VisitQueries, type VisitTotals } from './visits.js';

export interface Totals extends VisitTotals, Activity, Rows.Campus {}

/** All that a report shows. It holds no pseudonym. */
export interface ReportData extends Resources {
  readonly subject: Subject;
  readonly settings: ViewSettings;
  readonly timezone: string;
  readonly today: string;
  readonly quality: Quality;

  /** All that was served, at the proxy and in the library's own collections. */
  readonly totals: Totals;
  /** How many of the days with the subject's requests are not rebuilt. Unless it is 0, searches stand in for queries. */
  readonly daysToRebuild: number;
  readonly hours: readonly Rows.HourRow[];
  readonly terms: readonly Rows.TermRow[];
  readonly lengths: Rows.Lengths;
  readonly bulk: readonly Rows.BulkRow[];
  readonly topItems: readonly ItemRow[];
  readonly naming: NamedTraffic;
  /** Each of these is `undefined` while its reference table is not loaded. */
  readonly costs: readonly Cost[] | undefined;
  /** The subject's subscriptions, each ranked among all the library's. */
  readonly reviews: readonly Review<Cost>[] | undefined;
  readonly comparison: Comparison | undefined;
  readonly unbundling: readonly Unbundling[] | undefined;
  readonly titles: TopTitles | undefined;
  readonly groups: readonly GroupRow[] | undefined;
  readonly collections: readonly Rows.CollectionRow[] | undefined;
  readonly crossings: readonly Rows.CrossingRow[];
}

export interface Sources {
  readonly engine: QueryEngine;
  readonly lake: Store;
  readonly config: Config;
  readonly settings: ViewSettings;
  /** The first day that the query engine can see. An earlier day counts as one without logs. */
  readonly listedFrom?: string;
}

/** A database's subscription is dear or cheap beside the others, so all are ranked before the subject's are picked. */
async function subscriptionsOf(
  engine: QueryEngine,
  { subject, settings }: Scope,
): Promise<Pick<ReportData, 'costs' | 'reviews'>> {
  const all = await costsOf(engine, new Scope({ from: subject.from, to: subject.to }, settings));
  const isChosen = ({ paysFor = [] }: Cost): boolean => paysFor.some((name) => isChosenName(subject, name));
  const own = (list: readonly Reviewed<Cost>[]): Reviewed<Cost>[] => list.filter(({ row }) => isChosen(row));
  const reviews = reviewsOf(all ?? []).map(({ toReview, fair, indexes, unranked, ...rest }) => ({
    ...rest,
    toReview: own(toReview),
    fair: own(fair),
    indexes: own(indexes),
    unranked: own(unranked),
  }));
  return { costs: all?.filter(isChosen), reviews: all && reviews.filter((review) => allIn(review).length > 0) };
}

/** Of several chosen values, one that is too small could be found by taking the others from the report's totals. */
function withoutTelling(rows: readonly GroupRow[], { group = [] }: Subject): GroupRow[] {
  const hidden = group.filter(
    ({ attribute, value }) => !rows.some((row) => row.attribute === attribute && row.value === value),
  );
  return rows.filter((row) => !hidden.some(({ attribute }) => attribute === row.attribute));
}

export async function gather(sources: Sources, subject: Subject): Promise<ReportData> {
  const { engine, lake, config, settings, listedFrom = '' } = sources;
  const scope = new Scope(subject, settings);
  const visits = new VisitQueries(engine, scope);
  const allVisits = await visits.totals();
  if (subject.group && (await visits.readers()) < settings.minGroup) {
    throw new UsageError(
      `--group: it has fewer than ${settings.minGroup} visitors here (privacy.minGroup), so a report could tell on them. ` +
        'Choose a larger group or a longer period.',
    );
  }
  const today = new Calendar(config.timezone).spanAt(Date.now()).day;
  const status = await readStatus(lake, undefined);
  const days = status.days.filter(({ day }) => day >= listedFrom);
  const quality = qualityOf({ ...status, days }, subject, today, settings.collectionFeeds);
  // Athena has memory to spare, and each further query is a wait.
  const queries = new Queries(engine, scope, engine.dialect === 'duckdb' ? slicesOf(subject, days) : [subject]);
  const daily = await queries.daily();
  const daysToRebuild = new Set(daily.filter((row) => row.queries === null).map(({ day }) => day)).size;
  const resources = await resourcesOf(engine, scope, { records: days, quality, totals: allVisits }, daily);
  const hasItems = await queries.isLoaded('items');
  return {
    subject,
    settings,
    timezone: config.timezone,
    today,
    quality,
    totals: { ...allVisits, ...activityOf(daily), ...(await queries.campus()) },
    daysToRebuild,
    ...resources,
    hours: await queries.hours(resources.logs),
    terms: await queries.terms(daysToRebuild === 0 ? 'queries' : 'searches'),
    lengths: await queries.lengths(),
    bulk: await queries.bulk(),
    topItems: await topItems(engine, scope, quality.interests !== undefined),
    naming: await new Discovery(engine, config, subject).coverage(catalogWith(config.catalog)),
    ...(await subscriptionsOf(engine, scope)),
    comparison: await comparisonOf(engine, scope),
    unbundling: await unbundlingOf(engine, scope),
    titles: await topTitles(engine, scope),
    groups: (await queries.isLoaded('patrons')) ? withoutTelling(await visits.groups(), subject) : undefined,
    collections: hasItems ? await queries.collections() : undefined,
    // A report on a group has no crossings, because their view counts no visitors and so cannot keep to minGroup.
    crossings: hasItems && !subject.group ? await queries.crossings() : [],
  };
}
