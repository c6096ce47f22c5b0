import type { VNode } from 'preact';
import { METRICS } from '../../../metrics.js';
import { filled } from '../../figures/series.js';
import { isActive, numberText, type TitleRow, titledMonths, titleKey, titleRow } from '../../figures/titles.js';
import { barsOf, monthCounts } from '../../figures/usage.js';
import { databaseColumn, known, metricColumn } from '../components/columns.js';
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
  const usage = title.usage.filter(([place]) => scope.databases.has(place));
  const monthly = (part: 1 | 2) =>
    filled(
      usage.map((each) => each[part]),
      titledMonths(data),
    );
  const denials = monthly(2);
  const total = titleRow(title, scope);
  const rows = usage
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
          bars={barsOf(monthCounts(data, logs, monthly(1)), scope.period)}
          columns={[metricColumn('denial', ({ month }) => known(denials[data.months.indexOf(month)]))]}
        />
      </Section>
      {rows.length > 0 && (
        <Section title="Where it was sought">
          <Table id="databases" caption="Its use by database" columns={COLUMNS} rows={rows} />
        </Section>
      )}
    </Page>
  );
}
