import type { VNode } from 'preact';
import { METRICS } from '../../../metrics.js';
import { listed, money } from '../../../words.js';
import { sparseSum } from '../../figures/series.js';
import { isActive, numberText, type TitleRow, titleKey, titleMonths, titleRow } from '../../figures/titles.js';
import { packageName, packagesIn } from '../../figures/unbundling.js';
import { barsOf, monthCounts } from '../../figures/usage.js';
import { databaseColumn, known, metricColumn } from '../components/columns.js';
import { Link } from '../components/controls.js';
import { Note, NotFound, Page, Section } from '../components/page.js';
import { Table } from '../components/table.js';
import { Tiles } from '../components/tiles.js';
import { MonthsChart } from '../components/time-charts.js';
import { useDashboard } from '../context.js';
import { LOWER_BOUND, TITLE_DENIALS, TITLE_USES, untitledText, whyNoTitles } from '../parts/titles-table.js';

const COLUMNS = [databaseColumn<TitleRow>(({ databases }) => databases.join()), TITLE_USES, TITLE_DENIALS];

export function TitlePage(): VNode {
  const dashboard = useDashboard();
  const { data, scope, state, logs } = dashboard;
  const { id = '' } = state.choices;
  const title =
    data.titles.find((each) => titleKey(each) === id) ?? data.titles.find(({ numbers }) => numbers.includes(id));
  if (!title) return <NotFound what="title" list="titles" />;
  const noTitles = whyNoTitles(dashboard);
  if (noTitles) return <Page title={title.name}>{noTitles}</Page>;
  const [uses, denials] = [
    titleMonths(title, 'uses', data.months, scope),
    titleMonths(title, 'denials', data.months, scope),
  ];
  const total = titleRow(title, scope);
  const packages = packagesIn(data, scope).flatMap((row) => {
    const price = row.titles.find(([place]) => data.titles[place] === title)?.[3] ?? null;
    return price === null ? [] : { row, price };
  });
  const inBulk = [...scope.databases.values()].filter(
    ({ name, bulkUses }) => total.databases.includes(name) && sparseSum(bulkUses, scope.period) > 0,
  );
  const rows = title.usage
    .map((each) => titleRow({ ...title, usage: [each] }, scope))
    .filter(isActive)
    .sort((a, b) => b.uses - a.uses);
  return (
    <Page title={title.name} metrics={['use', 'denial', 'loggedDay']}>
      <p>
        {[title.kind && (title.kind === 'book' ? 'Book' : 'Journal'), ...title.numbers.map(numberText)]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Tiles
        tiles={[
          { ...METRICS.use, value: total.uses },
          { ...METRICS.denial, value: total.denials },
        ]}
      />
      <Note>{LOWER_BOUND + untitledText(dashboard)}</Note>
      <Section title="Month by month">
        <MonthsChart
          bars={barsOf(monthCounts(data, logs, uses), scope.period)}
          columns={[metricColumn('denial', ({ month }) => known(denials[data.months.indexOf(month)]))]}
        />
        {inBulk.length > 0 && (
          <Note>
            There were bulk downloads on {listed(inBulk.map(({ name }) => name))} in this period, and some may be among
            these uses.
          </Note>
        )}
      </Section>
      {rows.length > 0 && (
        <Section title="Where it was sought">
          <Table id="databases" caption="Its use by database" columns={COLUMNS} rows={rows} />
        </Section>
      )}
      {packages.length > 0 && (
        <Section title="Its price">
          <ul>
            {packages.map(({ row, price }) => (
              <li key={packageName(row)}>
                {money(price, row.currency)} by itself.{' '}
                <Link to="unbundling" choices={{ package: packageName(row), find: titleKey(title) }}>
                  It is in {packageName(row)}.
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </Page>
  );
}
