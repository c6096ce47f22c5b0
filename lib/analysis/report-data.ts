import { Calendar } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import { sum } from '../base/numbers.js';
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
import { Scope, type Subject } from './scope.js';
import { slicesOf } from './slices.js';
import { type ItemRow, topItems } from './top-items.js';
import { type TopTitles, topTitles } from './top-titles.js';
import { type Unbundling, unbundlingOf } from './unbundling.js';
import { type GroupRow, VisitQueries, type Visits } from './visits.js';

/** `queries` and `denials` are null if a day that they cover is not rebuilt. */
export interface Activity {
  readonly searches: number;
  readonly queries: number | null;
  readonly denials: number | null;
}

export interface Totals extends Visits, Activity, Rows.Campus {
  readonly signed_in: number;
}

export interface Database extends Visits, Activity {
  readonly name: string;
  readonly uses: number;
  readonly usesByDay: ReadonlyMap<string, number>;
}

/** All that a report shows. It holds no pseudonym. */
export interface ReportData {
  readonly subject: Subject;
  readonly settings: ViewSettings;
  readonly timezone: string;
  readonly today: string;
  readonly quality: Quality;
  readonly totals: Totals;
  /** How many of the days with the subject's requests are not rebuilt. Unless it is 0, searches stand in for queries. */
  readonly daysToRebuild: number;
  readonly databases: readonly Database[];
  readonly ownCollections: Database | undefined;
  readonly hours: readonly Rows.HourRow[];
  readonly terms: readonly Rows.TermRow[];
  readonly lengths: readonly Rows.LengthRow[];
  readonly bulk: readonly Rows.BulkRow[];
  readonly topItems: readonly ItemRow[];
  readonly naming: NamedTraffic;
  /** Each of these is `undefined` while its reference table is not loaded. */
  readonly costs: readonly Cost[] | undefined;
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

function activityOf(rows: readonly Rows.DailyRow[]): Activity {
  const known = (name: 'queries' | 'denials'): number | null =>
    rows.some((row) => row[name] === null) ? null : sum(rows.map((row) => row[name] ?? 0));
  return { searches: sum(rows.map(({ searches }) => searches)), queries: known('queries'), denials: known('denials') };
}

/** Ranks the databases by their uses. The key null is for the library's own collections. */
function databasesOf(
  visited: readonly (Visits & { readonly name: string | null })[],
  daily: readonly Rows.DailyRow[],
  { group }: Subject,
): Map<string | null, Database> {
  const days = new Map<string | null, Rows.DailyRow[]>();
  for (const row of daily) if (row.is_resource) days.get(row.name)?.push(row) ?? days.set(row.name, [row]);
  // A database that refused everything has no visits. In a report on a group, that is too few visitors to show it.
  const refusing = [...days]
    .filter(
      ([name, rows]) => !group && rows.some(({ denials }) => denials) && !visited.some((row) => row.name === name),
    )
    .map(([name]) => ({ name, sessions: 0, visitors: 0 }));
  const databases = [...visited, ...refusing].map(({ name, sessions, visitors }): [string | null, Database] => {
    const rows = days.get(name) ?? [];
    const shown = rows.filter(({ uses, is_shown }) => uses > 0 && is_shown);
    const usesByDay = new Map(shown.map(({ day, uses }) => [day, uses]));
    const uses = sum(rows.map((row) => row.uses));
    return [name, { name: name ?? 'Own collections', uses, ...activityOf(rows), sessions, visitors, usesByDay }];
  });
  return new Map(databases.sort(([, a], [, b]) => b.uses - a.uses || b.sessions - a.sessions));
}

export async function gather(
  { engine, lake, config, settings, listedFrom = '' }: Sources,
  subject: Subject,
): Promise<ReportData> {
  const scope = new Scope(subject, settings);
  const visits = new VisitQueries(engine, scope);
  const allVisits = await visits.totals();
  if (subject.group && allVisits.visitors < settings.minGroup) {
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
  const databases = databasesOf(await visits.databases(), daily, subject);
  const hasItems = await queries.isLoaded('items');
  return {
    subject,
    settings,
    timezone: config.timezone,
    today,
    quality,
    totals: { ...allVisits, ...activityOf(daily), ...(await queries.campus()) },
    daysToRebuild,
    databases: [...databases].filter(([name]) => name !== null).map(([, database]) => database),
    ownCollections: databases.get(null),
    hours: await queries.hours(),
    terms: await queries.terms(daysToRebuild === 0 ? 'queries' : 'searches'),
    lengths: await queries.lengths(),
    bulk: await queries.bulk(),
    topItems: await topItems(engine, scope, quality.interests !== undefined),
    naming: await new Discovery(engine, config, subject).coverage(catalogWith(config.catalog)),
    costs: await costsOf(engine, scope),
    comparison: await comparisonOf(engine, scope),
    unbundling: await unbundlingOf(engine, scope),
    titles: await topTitles(engine, scope),
    groups: (await queries.isLoaded('patrons')) ? await visits.groups() : undefined,
    collections: hasItems ? await queries.collections() : undefined,
    // A report on a group has no crossings, because their view counts no visitors and so cannot keep to minGroup.
    crossings: hasItems && !subject.group ? await queries.crossings() : [],
  };
}
