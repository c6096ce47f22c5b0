import type { VNode } from 'preact';
import { groupFigures } from '../../figures/groups.js';
import { Page } from '../components/page.js';
import { useDashboard } from '../context.js';
import { GroupsTables } from '../parts/groups-tables.js';

export function GroupsPage(): VNode {
  const { data, scope } = useDashboard();
  return (
    <Page title="Patron groups" metrics={data.groups.length > 0 ? ['use', 'visitor'] : []}>
      <GroupsTables figuresOf={(group) => groupFigures(group, scope)} pageSize={25} />
    </Page>
  );
}
