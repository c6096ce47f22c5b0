import type { VNode } from 'preact';
import type { Database, PatronGroup } from '../../../../analysis/dashboard/data.js';
import { daysIn, type LoggedMonth } from '../../../../analysis/trend.js';
import { counted, grouped } from '../../../../text/counts.js';
import { monthsKey } from '../../../charts/months.js';
import { NO_LOGS } from '../../../charts/palette.js';
import { METRICS } from '../../../metrics.js';
import { monthName } from '../../../words.js';
import { amountText, numberOf } from '../../figures/amount.js';
import { byUses, figuresOf, groupFigures, groupMonths, groupName } from '../../figures/groups.js';
import { loggedSpan } from '../../figures/usage.js';
import { Chart } from '../components/chart.js';
import { databaseColumn, metricColumn } from '../components/columns.js';
import { Note, NotFound, Nothing, Page, Section } from '../components/page.js';
import { Table } from '../components/table.js';
import { Tiles } from '../components/tiles.js';
import { fittedMonths, monthColumn, NoMonths, spanLabel } from '../components/time-charts.js';
import { useDashboard } from '../context.js';
import { figureColumns, HiddenNote } from '../parts/groups-tables.js';

function GroupMonths({ group }: { group: PatronGroup }): VNode {
  const { data, scope, logs } = useDashboard();
  const rows = groupMonths(data, group, scope, logs);
  const drawn = loggedSpan(rows);
  if (drawn.length === 0) return <NoMonths />;
  const bars = drawn.map(({ month, loggedDays, uses }) => ({ month, loggedDays, count: numberOf(uses) }));
  const label = rows.some(({ cells }) => cells > 1) ? 'Uses by month, at least' : 'Uses by month';
  const values = drawn.map(({ month, uses, loggedDays }) => {
    const part =
      loggedDays > 0 && loggedDays < daysIn(month) ? `, logs for ${loggedDays} of ${daysIn(month)} days` : '';
    return `${monthName(month)}: ${amountText(uses)}${numberOf(uses) === null ? '' : ' uses'}${part}`;
  });
  const legend = monthsKey(bars).map((entry) =>
    entry.colour === NO_LOGS ? { ...entry, label: 'hidden, none, or no logs' } : entry,
  );
  return (
    <Chart
      id="months"
      label={spanLabel(label, drawn, rows)}
      options={(width) => fittedMonths(bars, width)}
      values={values}
      legend={legend}
    >
      <Table
        id="months"
        caption={label}
        columns={[
          monthColumn(),
          ...figureColumns(rows),
          metricColumn('loggedDay', ({ loggedDays }: LoggedMonth) => loggedDays),
        ]}
        rows={rows}
        pageSize={24}
      />
    </Chart>
  );
}

export function GroupPage(): VNode {
  const { data, scope, state } = useDashboard();
  const { attribute, name = null } = state.choices;
  const group = data.groups.find((each) => each.attribute === attribute && each.value === name);
  if (!group) return <NotFound what="patron group" list="groups" />;
  const { uses, visitors, cells, hidden } = groupFigures(group, scope);
  const rows = [...scope.databases]
    .map(([place, database]) => ({ database, ...figuresOf([group.byDatabase[place] ?? {}], scope.period) }))
    .filter((row) => row.hidden < row.cells)
    .sort(byUses);
  const others = scope.databases.size - rows.length;
  return (
    <Page title={`${groupName(group)} (${group.attribute})`} metrics={['use', 'visitor', 'loggedDay']}>
      <Tiles
        tiles={[
          { ...METRICS.use, value: uses },
          { ...METRICS.visitor, value: visitors },
        ]}
      />
      {cells > 1 && (
        <Note>
          Of the {counted(cells, 'count')} in this sum,{' '}
          {hidden === 0 ? 'none is hidden' : `${grouped(hidden)} ${hidden === 1 ? 'is' : 'are'} hidden or had no use`}.
        </Note>
      )}
      <HiddenNote isSum={cells > 1} />
      <Section title="Month by month">
        <GroupMonths group={group} />
      </Section>
      <Section title="Databases">
        {rows.length === 0 ? (
          <Nothing>On every database, this group's use is hidden or there was none.</Nothing>
        ) : (
          <Table
            id="databases"
            caption="The group's use by database"
            columns={[databaseColumn(({ database }: { database: Database }) => database.name), ...figureColumns(rows)]}
            rows={rows}
          />
        )}
        {rows.length > 0 && others > 0 && (
          <Note>On {counted(others, 'other database')}, its use is hidden or there was none.</Note>
        )}
      </Section>
    </Page>
  );
}
