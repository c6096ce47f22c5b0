import type { VNode } from 'preact';
import type { Source } from '../../../../analysis/dashboard/data.js';
import type { UnnamedDomain } from '../../../../analysis/discovery.js';
import type { Totals } from '../../../../lake/status.js';
import { counted, grouped } from '../../../../text/counts.js';
import { dayName, percent, spanName } from '../../../words.js';
import { type Gap, gapsOf } from '../../figures/gaps.js';
import { type Column, metricColumn } from '../components/columns.js';
import { Note, Page, Section, ToLoad } from '../components/page.js';
import { Table } from '../components/table.js';
import { useDashboard } from '../context.js';

const SOURCE_COLUMNS: readonly Column<Source>[] = [
  { head: 'Source', value: ({ name }) => name, kind: 'text' },
  { head: 'Kind', value: ({ kind }) => kind, kind: 'text' },
  {
    head: 'Last day',
    value: ({ lastDay }) => lastDay,
    cell: ({ lastDay }) => (lastDay ? dayName(lastDay, 3) : 'undated'),
  },
  { head: 'Remark', value: ({ remark }) => remark ?? '', kind: 'text' },
];

const GAP_COLUMNS: readonly Column<Gap>[] = [
  {
    head: 'When',
    value: ({ first, last }) => `${first} to ${last}`,
    cell: ({ first, last }) => spanName(first, last, 3),
    kind: 'text',
  },
  { head: 'Feed', value: ({ feed }) => feed, kind: 'text' },
  { head: 'Fault', value: ({ fault }) => fault, kind: 'text' },
  { head: 'Days', value: ({ days }) => days },
];

type Outcome = readonly [key: keyof Totals, name: string, meaning: string];

const OUTCOMES: readonly Outcome[] = [
  ['kept', 'Kept', 'Requests, of which the served ones are counted'],
  ['asset', 'Asset', 'Images, scripts and styles'],
  ['duplicate', 'Duplicate', 'Double clicks and reloads'],
  ['bot', 'Bot', 'Crawlers and scripts'],
  ['excluded', 'Excluded', 'Left out by the settings, or erased'],
  ['malformed', 'Malformed', 'Lines that could not be read'],
];

const shareColumn = <Row,>(countOf: (row: Row) => number, whole: number): Column<Row> => ({
  head: 'Share',
  value: (row) => countOf(row) / (whole || 1),
  cell: (row) => percent(countOf(row), whole),
});

export function QualityPage(): VNode {
  const { data, scope } = useDashboard();
  const { outcomes, unreadFiles, daysToRebuild, days } = data.quality;
  const { requests, named, unnamed } = data.naming;
  const gaps = gapsOf(data.quality, scope.period);
  const allMonths = scope.period.key !== 'all' && <Note>This is for all months, and does not follow the period.</Note>;
  const outcomeColumns: Column<Outcome>[] = [
    { head: 'Outcome', value: ([, name]) => name, kind: 'text' },
    { head: 'Lines', value: ([key]) => outcomes[key], kind: 'bar' },
    shareColumn(([key]) => outcomes[key], outcomes.lines),
    { head: 'Which are', value: ([, , meaning]) => meaning, kind: 'text' },
  ];
  const domainColumns: Column<UnnamedDomain>[] = [
    { head: 'Domain', value: ({ domain }) => domain, kind: 'text' },
    metricColumn('request', (row) => row.requests),
    shareColumn((row) => row.requests, requests),
  ];
  return (
    <Page title="Data quality" metrics={['loggedDay', 'request']} withoutSubject="This page is about all the logs.">
      {unreadFiles > 0 && (
        <p class="warning">
          {counted(unreadFiles, 'file')} failed or had not yet been read, so use may be missing.{' '}
          <code>carrel status</code> says which.
        </p>
      )}
      {daysToRebuild > 0 && (
        <p class="warning">
          An older Carrel built {counted(daysToRebuild, 'day')}, and did not count their queries, denials or titles. The
          figures may change once <code>carrel rebuild</code> has run.
        </p>
      )}
      <Section title="Sources">
        {data.sources.length === 0 ? (
          <ToLoad command="ingest LOGS">There are no logs yet.</ToLoad>
        ) : (
          <Table
            id="sources"
            caption="What the figures rest on, and how far each reaches"
            columns={SOURCE_COLUMNS}
            rows={data.sources}
          />
        )}
        {allMonths}
      </Section>
      <Section title="Gaps in the logs">
        {gaps.length > 0 && (
          <Table id="gaps" caption="Days that are missing or thin" columns={GAP_COLUMNS} rows={gaps} pageSize={10} />
        )}
        <p>
          {days.length === 0
            ? 'There are no logs yet.'
            : `The logs run from ${spanName(days[0] ?? '', days.at(-1) ?? '')}.${gaps.length === 0 ? ' Within them, no day of this period is missing or thin.' : ''} Use on a day without logs is unknown.`}
        </p>
      </Section>
      <Section title="What became of each line">
        <Table
          id="outcomes"
          caption={`The outcomes of ${counted(outcomes.lines, 'log line')}`}
          columns={outcomeColumns}
          rows={OUTCOMES}
        />
        {allMonths}
      </Section>
      <Section title="Traffic with no database">
        <p>
          {requests === 0
            ? 'No request went to a vendor.'
            : `${percent(requests - named, requests)} of the served requests to vendors have no database: ${grouped(requests - named)} of ${grouped(requests)}.`}
        </p>
        {unnamed.length > 0 && (
          <Table
            id="domains"
            caption="Domains without a database"
            columns={domainColumns}
            rows={unnamed}
            pageSize={10}
          />
        )}
        {allMonths}
      </Section>
    </Page>
  );
}
