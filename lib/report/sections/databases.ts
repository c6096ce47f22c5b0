import type { ReportData } from '../../analysis/report-data.js';
import type { Database } from '../../analysis/resources.js';
import { sum } from '../../base/numbers.js';
import { counted, grouped } from '../../text/counts.js';
import { barred, type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { noUseText } from '../log-words.js';
import { METRICS } from '../metrics.js';
import { percent } from '../words.js';

/** Stands in for a section that has no database's use to show. */
export function noDatabase(data: ReportData): Content {
  const { subject, settings, databases } = data;
  if (databases.length > 0) return nothing('Nothing was viewed in full or downloaded, as far as the logs show.');
  if (subject.group)
    return nothing(`No database had ${counted(settings.minGroup, 'visitor')} of this group, so none is shown.`);
  return nothing(
    noUseText(data) ??
      html`No database was used in this period. Add a proxy's logs with <code>carrel ingest</code>, or see what the catalogue does not name with <code>carrel discover</code>.`,
  );
}

function askingColumns({ daysToRebuild }: ReportData): TableColumn<Database>[] {
  const kind = 'number';
  if (daysToRebuild > 0) return [{ head: 'Searches', cell: ({ searches }) => grouped(searches), kind }];
  return [
    { head: 'Queries', cell: ({ queries }) => grouped(queries ?? 0), kind },
    { head: 'Denials', cell: ({ denials }) => grouped(denials ?? 0), kind },
  ];
}

function askingNote({ daysToRebuild }: ReportData): Content {
  return daysToRebuild === 0
    ? `${METRICS.query.meaning} ${METRICS.denial.meaning} `
    : html`Searches include further pages and repeats. Queries and denials cannot be told until <code>carrel rebuild</code> has remade ${counted(daysToRebuild, 'day')} that an older Carrel built. `;
}

function hiddenNote({ databases, allDatabases, settings }: ReportData): Content {
  const all = allDatabases?.uses ?? 0;
  const hidden = all - sum(databases.map(({ uses }) => uses));
  return (
    hidden > 0 &&
    html`<p>Not listed: ${grouped(hidden)} of the group's ${counted(all, 'use')} (${percent(hidden, all)}), in databases that fewer than ${settings.minGroup} of its visitors reached.</p>`
  );
}

export function databasesSection(data: ReportData): Content {
  const { databases } = data;
  const [first] = databases;
  if (!first) return noDatabase(data);
  const columns: TableColumn<Database>[] = [
    { head: 'Database', cell: ({ name }) => name },
    { head: 'Uses', cell: ({ uses }) => barred(grouped(uses), uses, first.uses), kind: 'number bar' },
    ...askingColumns(data),
    { head: 'Sessions', cell: ({ sessions }) => grouped(sessions), kind: 'number' },
    { head: 'Visitors', cell: ({ visitors }) => grouped(visitors), kind: 'number' },
  ];
  const unused = noUseText(data);
  return [
    table('Databases by uses', columns, databases),
    unused && html`<p>${unused}</p>`,
    hiddenNote(data),
    note([
      `${METRICS.use.meaning} `,
      askingNote(data),
      databases.length > 1 && 'One session or visitor may be in several rows. ',
      databases.some(({ uses, sessions }) => uses === 0 && sessions > 0) &&
        'A database with sessions and no uses may be an index, or have addresses that do not show what was read.',
    ]),
  ];
}
