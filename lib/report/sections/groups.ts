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
    { head: 'Most visited database', cell: favourite, kind: 'aside' },
  ];
  const more = totals.length > MOST_GROUPS ? `: the ${MOST_GROUPS} busiest of ${grouped(totals.length)}` : '';
  return table(`By ${attribute}${more}`, columns, totals.slice(0, MOST_GROUPS));
}

export function groupsSection({ groups, totals, settings, subject }: ReportData): Content {
  if (!groups)
    return nothing(
      html`Load each user's faculty or status with <code>carrel load patrons FILE</code>, to see who benefits.`,
    );
  const rule = `Groups of fewer than ${counted(settings.minGroup, 'visitor')} are not shown.`;
  if (totals.sessions === 0) return nothing('There was no visitor to put in a group.');
  if (groups.length === 0)
    return nothing(
      totals.signed_in === 0
        ? 'No visitor was signed in, so none can be put in a group.'
        : `${rule} ${subject.group ? 'Nor are others from which they could be worked out.' : 'There is no larger one here.'}`,
    );
  return [
    [...new Set(groups.map(({ attribute }) => attribute))].map((name) =>
      attributeTable(
        name,
        groups.filter(({ attribute }) => attribute === name),
      ),
    ),
    note([
      `Signed-in visitors to the databases. ${rule} So the rows may add up to less than the report's totals. `,
      groups.some(({ value }) => value === '(unmatched)') && '“(unmatched)” are those who are not in the patron file.',
    ]),
  ];
}
