import type { VNode } from 'preact';
import type { Title } from '../../../../analysis/dashboard/data.js';
import { listed, shortened } from '../../../words.js';
import { knownSum, within } from '../../figures/series.js';
import { numberText, type TitleRow, titledMonths, titleKey } from '../../figures/titles.js';
import { hasLogsIn } from '../../figures/usage.js';
import { type Column, csvColumn, metricColumn } from '../components/columns.js';
import { Link } from '../components/controls.js';
import { Nothing, ToLoad } from '../components/page.js';
import type { Dashboard } from '../context.js';

export const LOWER_BOUND =
  "These are the uses through the proxy. One has no title if its address shows no journal or book, or if no loaded list has it, so each title's count is a lower bound.";

export const titleColumns = <Row extends { readonly title: Title }>(): Column<Row>[] => [
  {
    head: 'Title',
    value: ({ title }) => title.name,
    cell: ({ title }) => (
      <>
        <Link to="title" choices={{ id: titleKey(title) }}>
          {shortened(title.name, 160)}
        </Link>
        <small>{title.numbers.slice(0, 2).map(numberText).join(', ')}</small>
      </>
    ),
    kind: 'text',
  },
  csvColumn('Numbers', ({ title }) => title.numbers.map(numberText).join('; ')),
];

export const TITLE_USES: Column<TitleRow> = metricColumn('use', ({ uses }) => uses, { kind: 'bar' });
export const TITLE_DENIALS: Column<TitleRow> = metricColumn('denial', ({ denials }) => denials);
export const TITLE_DATABASES: Column<TitleRow> = {
  head: 'On',
  value: ({ databases }) => databases.join('; '),
  cell: ({ databases }) => listed(databases) || '–',
  kind: 'text',
};

/** What to say in place of titles, if the period's cannot be counted. */
export function whyNoTitles({ data, scope, logs }: Dashboard): VNode | undefined {
  if (!hasLogsIn(logs, scope.period))
    return <Nothing>This period has no logs, so the use of titles is unknown.</Nothing>;
  const isCounted = [...scope.databases.values()].some(
    ({ denials }) => knownSum(within(denials, scope.period)) !== null,
  );
  if (!isCounted && scope.databases.size > 0)
    return <ToLoad command="rebuild">An older Carrel built these days, and did not count titles.</ToLoad>;
  if (scope.databases.size === 0 && scope.subject !== null)
    return <Nothing>No database of this subject is in the logs.</Nothing>;
  if (data.titles.length === 0)
    return (
      <ToLoad command="load titles FILE">
        No use has a title yet. Journals and books are named by vendors' title lists.
      </ToLoad>
    );
  return undefined;
}

/** A warning, if some of the period's logged months lack their titles. */
export function untitledText({ data, scope, logs }: Dashboard): string {
  const isShort = within(titledMonths(data.months, scope), scope.period).some(
    (isTitled, place) => !isTitled && within(logs.byMonth, scope.period)[place],
  );
  return isShort ? ' Some of these months await carrel rebuild, and their titles are not counted.' : '';
}
