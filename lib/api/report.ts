import { chosenDatabase, chosenGroups } from '../analysis/chosen-subject.js';
import { gather } from '../analysis/report-data.js';
import type { Period } from '../base/calendar.js';
import type { Backend } from './backend.js';
import { checkedPeriod } from './checks.js';

export interface ReportOptions extends Period {
  /** Only this database, product or loaded package. Several add up. */
  readonly database?: string | readonly string[];
  /** Only this patron group, such as `faculty=Law`. Values of one attribute add up, and different attributes narrow. */
  readonly group?: string | readonly string[];
}

/** The report's HTML. */
export async function report(backend: Backend, options: ReportOptions): Promise<string> {
  const period = checkedPeriod(options);
  const [databases, groups] = [[options.database ?? []].flat(), [options.group ?? []].flat()];
  const gathering = backend.read(
    async ({ engine, store, config, settings, listedFrom }) => {
      const chosen =
        databases.length === 0
          ? undefined
          : await chosenDatabase(databases, period, { engine, config }, backend.surroundings.warn);
      const group = groups.length === 0 ? undefined : await chosenGroups(groups, engine);
      return gather({ engine, lake: store, config, settings: settings(), listedFrom }, { ...period, ...chosen, group });
    },
    ['cost_per_use'],
  );
  // The charts' libraries load while the queries run.
  const [data, { reportPage }] = await Promise.all([gathering, import('../report/page.js')]);
  if (data.totals.sessions === 0 && (databases.length === 0 || data.logs.proxy.length === 0)) {
    backend.surroundings.warn('No request was served in this period. carrel status shows the days that the lake has.');
  }
  return reportPage(data);
}
