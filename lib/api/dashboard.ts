import { gatherDashboard } from '../analysis/dashboard/gather.js';
import type { Config } from '../config/config.js';
import { readManifest } from '../lake/manifest.js';
import type { Store } from '../store/store.js';
import type { Backend } from './backend.js';

/** The subjects of the config file that applies, so that an edit holds at once. Without one, those that the lake remembers. */
async function subjectsOf(
  { surroundings: { configs } }: Backend,
  store: Store,
  remembered: Config,
): Promise<Config['subjects']> {
  const file = configs.fileFor(store.root, await readManifest(store));
  return (file === undefined ? remembered : await configs.read(file)).subjects;
}

/** The dashboard's HTML. */
export async function dashboard(backend: Backend): Promise<string> {
  const { warn } = backend.surroundings;
  const gathering = backend.read(
    async ({ engine, store, config, settings, listedFrom }) => {
      const current = { ...config, subjects: await subjectsOf(backend, store, config) };
      return gatherDashboard({ engine, lake: store, config: current, settings: settings(), listedFrom }, warn);
    },
    ['cost_per_use'],
  );
  const [data, { dashboardPage }] = await Promise.all([gathering, import('../report/dashboard/page.js')]);
  if (data.months.length === 0) warn("The lake has no logs and no vendor's report, so the dashboard is empty.");
  return dashboardPage(data);
}
