import { Calendar } from '../../base/calendar.js';
import { catalogWith } from '../../catalog/built-in.js';
import { hasAccessLog } from '../../lake/days.js';
import { readStatus } from '../../lake/status.js';
import { knownNames } from '../../reference/names.js';
import { counted } from '../../text/counts.js';
import { costsOf } from '../costs.js';
import { Discovery, type NamedTraffic } from '../discovery.js';
import { logsOf, withoutScraps } from '../logged-days.js';
import { qualityOf } from '../quality.js';
import type { Sources } from '../report-data.js';
import { Queries } from '../report-queries.js';
import { Scope } from '../scope.js';
import { subscriptionMembers } from '../subscription-members.js';
import type { Asking } from './asking.js';
import { collectionsOf } from './collections.js';
import type { DashboardData, Source } from './data.js';
import { resourcesOf } from './databases.js';
import { groupsOf } from './groups.js';
import { inventoryOf, sourcesOf } from './inventory.js';
import { Periods } from './periods.js';
import { hostFinder, subscriptionsOf, unbundlingWith, valuedOf } from './renewals.js';
import { namedSubjects } from './subjects.js';
import { titlesOf } from './titles.js';

const [MOST_DOMAINS, MOST_HOSTS] = [25, 3];

/** The long tail of domains and hosts is what single readers visited, and is of no help in mending the catalogue. */
const busiest = ({ unnamed, ...totals }: NamedTraffic): NamedTraffic => ({
  ...totals,
  unnamed: unnamed.slice(0, MOST_DOMAINS).map((domain) => ({ ...domain, hosts: domain.hosts.slice(0, MOST_HOSTS) })),
});

function titlesLeftOut(count: number): Source[] {
  const remark = `This file has no room for ${counted(count, 'title')} that nobody used or was denied through the proxy.`;
  return count === 0 ? [] : [{ kind: 'title list', name: 'Titles left out', lastDay: null, remark }];
}

/** Gathers all that a dashboard shows, from the whole lake. `warn` is told of the names in `subjects` that are in doubt. */
export async function gatherDashboard(
  { engine, lake, config, settings, listedFrom = '' }: Sources,
  warn: (message: string) => void = () => {},
): Promise<DashboardData> {
  const today = new Calendar(config.timezone).spanAt(Date.now()).day;
  const scope = new Scope({}, settings);
  const status = await readStatus(lake, undefined);
  const records = status.days.filter(({ day }) => day >= listedFrom);
  const quality = qualityOf({ ...status, days: records }, {}, today, settings.collectionFeeds);
  const inventory = await inventoryOf(engine);
  const reports = inventory.filter(({ kind }) => kind === 'vendor report');
  const daily = (await new Queries(engine, scope, [{}]).daily()).filter((row) => row.is_resource);
  // A stack may publish a day after its records were read.
  const days = new Set([...records.filter(hasAccessLog), ...daily].map(({ day }) => day));
  const periods = new Periods([...days, ...reports.flatMap(({ first, last }) => [first ?? '', last ?? ''])], settings);
  const has: Asking['has'] = (kind) => inventory.some((each) => each.kind === kind);
  const asking = { engine, settings, periods, has, hasOlderDays: daily.some(({ queries }) => queries === null) };

  const seen = [...new Set([...daily, ...reports].map(({ name }) => name))].flatMap((name) => name ?? []);
  const names = knownNames(config.catalog, { databases: seen, products: [] });
  const subjects = namedSubjects(config, names, warn);
  const members = has('subscriptions') ? await subscriptionMembers(engine, settings) : [];
  const wanted = [...members.map((member) => member.database_name), ...subjects.flatMap((subject) => subject.members)];
  const { databases, ownCollections, visits } = await resourcesOf(asking, {
    daily,
    records,
    quality,
    names: [...seen, ...wanted.flatMap((name) => names.databases.find(name) ?? [])],
  });
  const hostsOf = hostFinder(databases);

  const logs = await logsOf(engine, settings, records, {});
  const costs = has('subscriptions') ? await costsOf(engine, scope) : undefined;
  const valued = has('subscriptions') && has('prices') ? await valuedOf(asking) : { totals: [], titles: [] };
  const titles = await titlesOf(
    asking,
    databases,
    valued.titles.map(({ title_ref }) => title_ref),
  );
  return {
    today,
    timezone: config.timezone,
    minGroup: settings.minGroup,
    fiscalYearStart: settings.fiscalYearStart,
    bulkDownloads: settings.bulkDownloads,
    loans: settings.loans,
    months: periods.months,
    quality,
    loggedDays: { proxy: withoutScraps(logs.proxy), own: withoutScraps(logs.own) },
    naming: busiest(await new Discovery(engine, config, {}).coverage(catalogWith(config.catalog))),
    sources: [...sourcesOf(records, inventory, today), ...titlesLeftOut(titles.leftOut)],
    visits,
    databases,
    subjects: subjects.map(({ name, members }) => ({ name, databases: [...new Set(members.flatMap(hostsOf))] })),
    titles: titles.titles,
    groups: has('patrons')
      ? await groupsOf(
          asking,
          databases.map(({ name }) => name),
        )
      : [],
    subscriptions: subscriptionsOf(costs ?? [], members, hostsOf),
    unbundling: unbundlingWith(valued, titles.places),
    collections: settings.collectionFeeds.length > 0 ? await collectionsOf(asking, ownCollections) : null,
  };
}
