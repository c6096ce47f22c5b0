import { Calendar } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import { catalogWith } from '../catalog/built-in.js';
import type { Config } from '../config/config.js';
import { readStatus } from '../lake/status.js';
import type { QueryEngine } from '../query/engine.js';
import type { Store } from '../store/store.js';
import type { ViewSettings } from '../views/settings.js';
import { type Cost, costsOf } from './costs.js';
import { Discovery, type NamedTraffic } from './discovery.js';
import { type Quality, qualityOf } from './quality.js';
import type * as Rows from './report-queries.js';
import { Queries } from './report-queries.js';
import { Scope, type Subject } from './scope.js';

export interface Database extends Rows.DatabaseRow {
  readonly name: string;
  readonly usesByDay: ReadonlyMap<string, number>;
}

/** All that a report shows. It holds no pseudonym. */
export interface ReportData {
  readonly subject: Subject;
  readonly settings: ViewSettings;
  readonly timezone: string;
  readonly today: string;
  readonly quality: Quality;
  readonly totals: Rows.Totals;
  readonly databases: readonly Database[];
  readonly ownCollections: Database | undefined;
  readonly hours: readonly Rows.HourRow[];
  readonly terms: readonly Rows.TermRow[];
  readonly lengths: readonly Rows.LengthRow[];
  readonly bulk: readonly Rows.BulkRow[];
  readonly topItems: readonly Rows.ItemRow[];
  readonly naming: NamedTraffic;
  /** Each of these is `undefined` while its reference table is not loaded. */
  readonly costs: readonly Cost[] | undefined;
  readonly groups: readonly Rows.GroupRow[] | undefined;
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

export async function gather(
  { engine, lake, config, settings, listedFrom = '' }: Sources,
  subject: Subject,
): Promise<ReportData> {
  const queries = new Queries(engine, new Scope(subject, settings));
  const totals = await queries.totals();
  if (subject.group && totals.visitors < settings.minGroup) {
    throw new UsageError(
      `--group: it has fewer than ${settings.minGroup} visitors here (privacy.minGroup), so a report could tell on them. ` +
        'Choose a larger group or a longer period.',
    );
  }
  const today = new Calendar(config.timezone).spanAt(Date.now()).day;
  const rows = await queries.databases();
  const daily = new Map(rows.map(({ name }) => [name, new Map<string, number>()]));
  for (const { name, day, uses } of await queries.daily()) daily.get(name)?.set(day, uses);
  const withDays = (row: Rows.DatabaseRow): Database => ({
    ...row,
    name: row.name ?? 'Own collections',
    usesByDay: daily.get(row.name) ?? new Map(),
  });
  const hasItems = await queries.isLoaded('items');
  const status = await readStatus(lake, undefined);
  const days = status.days.filter(({ day }) => day >= listedFrom);
  const quality = qualityOf({ ...status, days }, subject, today, settings.collectionFeeds);
  return {
    subject,
    settings,
    timezone: config.timezone,
    today,
    quality,
    totals,
    databases: rows.filter(({ name }) => name !== null).map(withDays),
    ownCollections: rows.filter(({ name }) => name === null).map(withDays)[0],
    hours: await queries.hours(),
    terms: await queries.terms(),
    lengths: await queries.lengths(),
    bulk: await queries.bulk(),
    topItems: await queries.topItems(quality.interests !== undefined),
    naming: await new Discovery(engine, config, subject).coverage(catalogWith(config.catalog)),
    costs: await costsOf(engine, subject),
    groups: (await queries.isLoaded('patrons')) ? await queries.groups() : undefined,
    collections: hasItems ? await queries.collections() : undefined,
    // A report on a group has no crossings, because their view counts no visitors and so cannot keep to minGroup.
    crossings: hasItems && !subject.group ? await queries.crossings() : [],
  };
}
