import type { VNode } from 'preact';
import { Input, Link } from '../components/controls.js';
import { Note, Nothing, Page, ToLoad } from '../components/page.js';
import { useDashboard } from '../context.js';
import { DatabasesTable } from '../parts/databases-table.js';
import { WHY_NOT_COUNTED } from '../parts/usage.js';

export function NoDatabases(): VNode {
  const { data, scope } = useDashboard();
  if (scope.subject !== null)
    return <Nothing>No database of the subject {scope.subject} is in the logs or in a vendor's report.</Nothing>;
  return (
    <>
      <ToLoad command="ingest LOGS">To count the use of databases, Carrel needs a proxy's logs.</ToLoad>
      {data.collections && (
        <p>
          <Link to="collections">See the use of the library's own collections.</Link>
        </p>
      )}
    </>
  );
}

export function DatabasesPage(): VNode {
  const { scope, state } = useDashboard();
  if (scope.databases.size === 0) {
    return (
      <Page title="Databases">
        <NoDatabases />
      </Page>
    );
  }
  return (
    <Page
      title="Databases"
      metrics={['use', 'change', 'bulk', 'query', 'denial', 'visitor', 'vendorUse', 'proxyShare']}
    >
      <div class="controls">
        <Input label="Find a database" name="find" />
      </div>
      <DatabasesTable query={state.choices.find} pageSize={50} />
      {scope.period.key === null && <Note>{WHY_NOT_COUNTED}</Note>}
    </Page>
  );
}
