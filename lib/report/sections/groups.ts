import type { ReportData } from '../../analysis/report-data.js';
import type { GroupRow } from '../../analysis/visits.js';
import { counted, grouped } from '../../text/counts.js';
import { type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { visitColumns } from './visit-columns.js';

const MOST_GROUPS = 25;

function attributeTable(attribute: string, rows: readonly GroupRow[]): Content {
  const totals = rows.filter(({ database_name }) => database_name === null);
  const favourite = ({ value }: GroupRow): string =>
    rows.find((row) => row.value === value && row.database_name !== null)?.database_name ?? '–';
  const columns: TableColumn<GroupRow>[] = [
    { head: 'Group', cell: ({ value }) => value ?? '(blank)' },
    ...visitColumns(totals),
    { head: 'Most visited database', cell: favourite, kind: 'minor aside' },
  ];
  const more = totals.length > MOST_GROUPS ? `: the ${MOST_GROUPS} busiest of ${grouped(totals.length)}` : '';
  return table(`By ${attribute}${more}`, columns, totals.slice(0, MOST_GROUPS));
}

export function groupsSection({ groups, totals, settings }: ReportData): Content {
  if (!groups)
    return nothing(
      html`Load each user's faculty or status with <code>carrel load patrons FILE</code>, to see who benefits.`,
    );
  const rule = `Groups of fewer than ${counted(settings.minGroup, 'visitor')} are not shown.`;
  if (groups.length === 0)
    return nothing(
      totals.signed_in === 0
        ? 'No visitor was signed in, so none can be put in a group.'
        : `${rule} There is no larger one here.`,
    );
  return [
    [...new Set(groups.map(({ attribute }) => attribute))].map((name) =>
      attributeTable(
        name,
        groups.filter(({ attribute }) => attribute === name),
      ),
    ),
    note([
      `Signed-in visitors to the databases. ${rule} `,
      groups.some(({ value }) => value === '(unmatched)') && '“(unmatched)” are those who are not in the patron file.',
    ]),
  ];
}
