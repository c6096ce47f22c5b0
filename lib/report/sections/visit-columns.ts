import { grouped } from '../../text/counts.js';
import { barred, type TableColumn } from '../html.js';

interface Visits {
  readonly sessions: number;
  readonly visitors: number;
}

/** The two table columns for sessions, with a bar, and for visitors. `rows` must come the busiest first. */
export function visitColumns(rows: readonly Visits[]): TableColumn<Visits>[] {
  return [
    {
      head: 'Sessions',
      cell: ({ sessions }) => barred(grouped(sessions), sessions, rows[0]?.sessions ?? 0),
      kind: 'number bar',
    },
    { head: 'Visitors', cell: ({ visitors }) => grouped(visitors), kind: 'number' },
  ];
}
