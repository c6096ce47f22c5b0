import type { VNode } from 'preact';
import type { Resource, Term } from '../../../../analysis/dashboard/data.js';
import { counted } from '../../../../text/counts.js';
import { type Column, metricColumn } from '../components/columns.js';
import { Note, Nothing, Section } from '../components/page.js';
import { Table } from '../components/table.js';
import { useDashboard } from '../context.js';

const COLUMNS: readonly Column<Term>[] = [
  { head: 'Term', value: ([term]) => term, kind: 'text' },
  metricColumn('query', ([, queries]) => queries, { kind: 'bar' }),
  metricColumn('visitor', ([, , visitors]) => visitors),
];

export function Searches({ resource }: { resource: Resource }): VNode {
  const { data, scope } = useDashboard();
  const { key } = scope.period;
  const terms = key === null ? [] : (resource.terms[key] ?? []);
  const rule = `A term is shown only if at least ${counted(data.minGroup, 'visitor')} searched for it`;
  return (
    <Section title="Searches">
      {terms.length > 0 ? (
        <>
          <Table id="terms" caption="The commonest search terms" columns={COLUMNS} rows={terms} pageSize={10} />
          <Note>{rule}.</Note>
        </>
      ) : (
        <Nothing>
          {key === null
            ? `${rule}, and visitors are not counted for this range. Choose one month, one fiscal year or all months.`
            : `${rule}, and there is none to show here.${data.quality.daysToRebuild > 0 ? ' A period that awaits a rebuild has none yet.' : ''}`}
        </Nothing>
      )}
    </Section>
  );
}
