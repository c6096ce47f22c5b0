import type { VNode } from 'preact';
import type { DashboardData, PatronGroup } from '../../../../analysis/dashboard/data.js';
import { counted, grouped } from '../../../../text/counts.js';
import { byUses, type GroupFigures, groupName } from '../../figures/groups.js';
import { type Column, metricColumn } from '../components/columns.js';
import { Link } from '../components/controls.js';
import { Note, ToLoad } from '../components/page.js';
import { Table } from '../components/table.js';
import { useDashboard } from '../context.js';

/** The columns of some figures. Sums say how many of their parts are missing. */
export function figureColumns<Row extends GroupFigures>(rows: readonly Row[]): Column<Row>[] {
  const missing: Column<Row> = {
    head: 'Counts hidden or none',
    meaning: 'A sum has one count for each month or database. These are left out of it.',
    value: ({ hidden, cells }) => `${grouped(hidden)} of ${grouped(cells)}`,
  };
  return [
    metricColumn('use', ({ uses }) => uses, { kind: 'bar' }),
    rows.some(({ cells }) => cells > 1) ? missing : metricColumn('visitor', ({ visitors }) => visitors),
  ];
}

export function HiddenNote({ isSum }: { isSum: boolean }): VNode {
  const { minGroup } = useDashboard().data;
  return (
    <Note>
      Only signed-in visitors are in a group. A count is hidden if it is of fewer than {counted(minGroup, 'visitor')},
      or if it would let such a count be worked out, and nothing tells a hidden count from no use.
      {isSum &&
        ' Groups were not counted for this choice of months and databases. So uses are the sum of the counts that may be shown, and visitors are not given, since they cannot be added.'}
    </Note>
  );
}

export function NoGroups({ data }: { data: DashboardData }): VNode {
  return data.sources.some(({ kind }) => kind === 'patrons') ? (
    <p class="nothing">
      No group can be shown. That needs logs with user names, and at least {counted(data.minGroup, 'visitor')} in a
      group.
    </p>
  ) : (
    <ToLoad command="load patrons FILE">To see who benefits, Carrel needs each user's faculty or status.</ToLoad>
  );
}

type GroupRow = GroupFigures & { readonly group: PatronGroup };

const NAME: Column<GroupRow> = {
  head: 'Group',
  value: ({ group }) => groupName(group),
  cell: ({ group }) => (
    <>
      <Link to="group" choices={{ attribute: group.attribute, name: group.value }}>
        {groupName(group)}
      </Link>
      {group.value === '(unmatched)' && <small>Signed in, and not in the patron file</small>}
    </>
  ),
  kind: 'text',
};

/** One table for each attribute, since a reader is in one group of each. */
export function GroupsTables({
  figuresOf,
  pageSize,
}: {
  figuresOf: (group: PatronGroup) => GroupFigures;
  pageSize: number;
}): VNode {
  const { data } = useDashboard();
  if (data.groups.length === 0) return <NoGroups data={data} />;
  const all = data.groups.map((group) => ({ group, ...figuresOf(group) })).sort(byUses);
  return (
    <>
      {[...new Set(data.groups.map(({ attribute }) => attribute))].map((attribute) => (
        <Table
          key={attribute}
          id={`by-${attribute}`}
          caption={`By ${attribute}`}
          columns={[NAME, ...figureColumns(all)]}
          rows={all.filter(({ group }) => group.attribute === attribute)}
          pageSize={pageSize}
        />
      ))}
      <HiddenNote isSum={all.some(({ cells }) => cells > 1)} />
    </>
  );
}
