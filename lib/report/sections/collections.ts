import type { ReportData } from '../../analysis/report-data.js';
import type { CollectionRow, CrossingRow } from '../../analysis/report-queries.js';
import { grouped } from '../../text/counts.js';
import { barred, type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { METRICS } from '../metrics.js';
import { percent } from '../words.js';
import { visitColumns } from './visit-columns.js';

const crossingColumns: TableColumn<CrossingRow>[] = [
  { head: 'Between', cell: ({ dimension }) => `${dimension[0]?.toUpperCase()}${dimension.slice(1)}s` },
  {
    head: 'Share that crossed',
    cell: ({ crossed, sessions }) => barred(percent(crossed, sessions), crossed, sessions),
    kind: 'number bar',
  },
  { head: 'Crossed', cell: ({ crossed }) => grouped(crossed), kind: 'number' },
  { head: 'Sessions with several items', cell: ({ sessions }) => grouped(sessions), kind: 'number' },
];

export function collectionsSection({ collections, crossings, subject }: ReportData): Content {
  if (!collections)
    return nothing(
      html`Load each item's collection with <code>carrel load items FILE</code>, to see whether visitors move between collections.`,
    );
  const columns: TableColumn<CollectionRow>[] = [
    { head: 'Collection', cell: ({ name }) => name },
    ...visitColumns(collections),
  ];
  const none = subject.group
    ? 'Crossings are left out of a report on one group.'
    : html`No session here had two of the items from <code>carrel load items</code>.`;
  return [
    crossings.length === 0
      ? nothing(none)
      : [
          table('Sessions that crossed', crossingColumns, crossings),
          note([
            METRICS.crossing.meaning,
            subject.database !== undefined && ' All the items of these sessions count, whatever their database.',
          ]),
        ],
    collections.length > 0 && table('The most visited collections', columns, collections),
  ];
}
