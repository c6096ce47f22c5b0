import { sum } from '../../base/numbers.js';
import { builtInCatalogData } from '../../catalog/built-in.js';
import { offeringsOf } from '../../catalog/offerings.js';
import type { DayRecord } from '../../lake/days.js';
import { OWN_CATALOG } from '../../views/settings.js';
import type { Quality } from '../quality.js';
import type { DailyRow } from '../report-queries.js';
import type { Asking } from './asking.js';
import type { ByPeriod, Database, Resource, Visits } from './data.js';
import { listsBy } from './packed.js';
import { productRowsOf, productsOf } from './products.js';
import { comparedOf } from './renewals.js';
import { bulkDaysOf, resourceOf } from './resources.js';
import { termsOf, visitsOf } from './visits.js';

/** What is known of the lake before its databases are counted. */
export interface Known {
  readonly daily: readonly DailyRow[];
  readonly records: readonly DayRecord[];
  readonly quality: Quality;
  /** The databases to list, whether or not they were used. */
  readonly names: readonly string[];
}

export interface Resources {
  /** The most used first. */
  readonly databases: readonly Database[];
  readonly ownCollections: Resource;
  readonly visits: ByPeriod<Visits>;
}

const totalUses = ({ uses }: Resource): number => sum(uses.map((count) => count ?? 0));

export async function resourcesOf(asking: Asking, { daily, records, quality, names }: Known): Promise<Resources> {
  const { periods, settings, has } = asking;
  const dailyRows = listsBy(daily, (row) => row.name);
  const bulk = listsBy(await bulkDaysOf(asking), (row) => row.name);
  const visits = await visitsOf(asking);
  const terms = await termsOf(asking);
  const products = await productRowsOf(asking);
  const compared = has('vendor report') ? await comparedOf(asking) : undefined;

  const days = new Map(quality.days.map((day, place) => [day, place]));
  const loggedMonths = (isOfCollection: boolean): boolean[] => {
    const isOfKind = (feed: string): boolean => settings.collectionFeeds.includes(feed) === isOfCollection;
    const logged = new Set(
      records.flatMap(({ day, feeds }) => (Object.keys(feeds).some(isOfKind) ? day.slice(0, 7) : [])),
    );
    return periods.months.map((month) => logged.has(month));
  };
  const resource = (key: string | null, isLogged: readonly boolean[]): Resource => {
    const found = {
      daily: dailyRows.get(key),
      bulk: bulk.get(key),
      visits: visits.toEach.get(key),
      terms: terms.get(key),
    };
    return resourceOf({ name: key ?? 'Own collections', ...found }, { periods, days, isLogged });
  };

  const offerings = offeringsOf(builtInCatalogData(), settings[OWN_CATALOG]);
  const [ruled, indexes] = [offerings.ruled, offerings.indexes].map(
    (list) => new Set(list.map((name) => name.toLowerCase())),
  );
  const isProxied = loggedMonths(false);
  const databases = [...new Set(names)].sort().map((name): Database => {
    const [counts, rows] = [resource(name, isProxied), products.get(name)];
    return {
      ...counts,
      products: rows ? productsOf(asking, rows, counts) : [],
      compared: compared?.get(name) ?? [],
      hasRules: ruled?.has(name.toLowerCase()) ?? false,
      isIndex: indexes?.has(name.toLowerCase()) ?? false,
    };
  });
  return {
    databases: databases.sort((a, b) => totalUses(b) - totalUses(a)),
    ownCollections: resource(null, loggedMonths(true)),
    visits: visits.toAnyDatabase,
  };
}
