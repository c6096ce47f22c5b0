import type { ComponentType, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { dayName } from '../../words.js';
import { scopeOf } from '../figures/scope.js';
import { logsOf } from '../figures/usage.js';
import { changed, hashOf, movedTo } from '../state.js';
import { Filters } from './components/filters.js';
import { type Dashboard, DashboardContext } from './context.js';
import { CollectionsPage } from './pages/collections.js';
import { DatabasePage } from './pages/database.js';
import { DatabasesPage } from './pages/databases.js';
import { GroupPage } from './pages/group.js';
import { GroupsPage } from './pages/groups.js';
import { OverviewPage } from './pages/overview.js';
import { QualityPage } from './pages/quality.js';
import { RenewalsPage } from './pages/renewals.js';
import { TitlePage } from './pages/title.js';
import { TitlesPage } from './pages/titles.js';
import { UnbundlingPage } from './pages/unbundling.js';

/** Each entry of the menu, with its own page and the page for one of the things that it lists. */
const SECTIONS: readonly (readonly [label: string, pages: Readonly<Record<string, ComponentType>>])[] = [
  ['Overview', { overview: OverviewPage }],
  ['Renewals', { renewals: RenewalsPage }],
  ['Databases', { databases: DatabasesPage, database: DatabasePage }],
  ['Titles', { titles: TitlesPage, title: TitlePage }],
  ['Patron groups', { groups: GroupsPage, group: GroupPage }],
  ['Unbundling', { unbundling: UnbundlingPage }],
  ['Collections', { collections: CollectionsPage }],
  ['Data quality', { quality: QualityPage }],
];

const PAGES = new Map(SECTIONS.flatMap(([, pages]) => Object.entries(pages)));

export function App({
  data,
  state: asked,
  go,
  isPrinting,
}: Pick<Dashboard, 'data' | 'state' | 'go' | 'isPrinting'>): VNode {
  const isKnown = PAGES.has(asked.page);
  const state = isKnown ? asked : movedTo(asked, 'overview');
  const { year, from, to, subject, name, attribute, id } = state.choices;
  const scope = useMemo(() => scopeOf(data, state.choices), [data, year, from, to, subject]);
  const logs = useMemo(() => logsOf(data, data.loggedDays.proxy), [data]);
  const choose: Dashboard['choose'] = (changes) => go(changed(state, changes), false);
  const Page = PAGES.get(state.page) ?? OverviewPage;
  const ignored = [
    ...(isKnown ? [] : ['The link names no page of this dashboard, so here is the overview.']),
    ...scope.ignored,
  ];
  return (
    <DashboardContext.Provider value={{ data, state, scope, logs, isPrinting, go, choose }}>
      <header>
        <p class="masthead">Use of the library's online resources</p>
        <nav aria-label="Pages">
          {SECTIONS.map(([label, pages]) => (
            <a
              key={label}
              href={hashOf(movedTo(state, Object.keys(pages)[0] ?? ''))}
              aria-current={state.page in pages ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        <Filters />
      </header>
      <main>
        {ignored.length > 0 && (
          <p class="warning" role="alert">
            {ignored.join(' ')}
          </p>
        )}
        <Page key={JSON.stringify([state.page, name, attribute, id])} />
      </main>
      <footer>
        <p>
          Made by Carrel on {dayName(data.today)}, from access logs. Days are those of the time zone {data.timezone}.
          Carrel's own counts are not COUNTER reports.
        </p>
      </footer>
    </DashboardContext.Provider>
  );
}
