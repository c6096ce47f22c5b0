import type { Database, ReportData } from '../../analysis/report-data.js';
import { counted, grouped } from '../../text/counts.js';
import { figure, swatch } from '../charts/draw.js';
import { horizonChart } from '../charts/horizon.js';
import { NO_LOGS } from '../charts/palette.js';
import { sparkline } from '../charts/sparkline.js';
import { barred, type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { halfLength, trendOf } from '../trend.js';
import { percent } from '../words.js';

const RANKED = 20;
const IN_HORIZON = 12;

const noDatabase = (): Content =>
  nothing(
    html`No database was used in this period. Add a proxy's logs with <code>carrel ingest</code>, or see what the catalogue does not name with <code>carrel discover</code>.`,
  );

function trendColumns(data: ReportData): TableColumn<Database>[] {
  const line = (row: Database): Content => row.uses > 0 && sparkline(trendOf(row, data)?.points ?? []);
  const change = (row: Database): Content => {
    const share = trendOf(row, data)?.change;
    if (share === undefined) return '–';
    return Math.abs(share) < 0.005 ? 'level' : `${share > 0 ? '+' : '−'}${percent(Math.max(0.01, Math.abs(share)))}`;
  };
  return [
    { head: 'Trend', cell: line, kind: 'minor' },
    { head: 'Change', cell: change, kind: 'number' },
  ];
}

function askingColumns({ daysToRebuild }: ReportData): TableColumn<Database>[] {
  const kind = 'number minor';
  if (daysToRebuild > 0) return [{ head: 'Searches', cell: ({ searches }) => grouped(searches), kind }];
  return [
    { head: 'Queries', cell: ({ queries }) => grouped(queries ?? 0), kind },
    { head: 'Denials', cell: ({ denials }) => grouped(denials ?? 0), kind },
  ];
}

function askingNote({ daysToRebuild }: ReportData): Content {
  return daysToRebuild === 0
    ? "Queries are searches without further pages, re-sorts, empty forms and a session's repeats. A denial is an item that was refused, once per session, where the log shows it. "
    : html`Searches include further pages and repeats. Queries and denials cannot be told until <code>carrel rebuild</code> has remade ${counted(daysToRebuild, 'day')} that an older Carrel built. `;
}

export function databasesSection(data: ReportData): Content {
  const { databases } = data;
  const [first] = databases;
  if (!first) return noDatabase();
  const hasTrends = trendOf(first, data) !== undefined;
  const columns: TableColumn<Database>[] = [
    { head: 'Database', cell: ({ name }) => name },
    { head: 'Uses', cell: ({ uses }) => barred(grouped(uses), uses, first.uses), kind: 'number bar' },
    ...askingColumns(data),
    { head: 'Sessions', cell: ({ sessions }) => grouped(sessions), kind: 'number minor' },
    { head: 'Visitors', cell: ({ visitors }) => grouped(visitors), kind: 'number' },
  ];
  const rest = databases.slice(RANKED);
  return [
    table('Databases by uses', [...columns, ...(hasTrends ? trendColumns(data) : [])], databases.slice(0, RANKED)),
    note([
      'A use is an item that was viewed in full or downloaded, counted once per session. ',
      askingNote(data),
      hasTrends &&
        `Change compares the last ${halfLength(data)} logged days with the first, where there is enough use to tell. `,
      !hasTrends && !data.subject.group && 'Trends need two weeks of logs. ',
      databases.some(({ uses, sessions }) => uses === 0 && sessions > 0) &&
        'A database with sessions and no uses may be an index, or have addresses that do not show what was read.',
    ]),
    rest.length > 0 &&
      html`<details><summary>The other ${grouped(rest.length)}</summary>${table('Further databases', columns, rest)}</details>`,
  ];
}

export function dailySection({ databases, ownCollections, quality, subject, settings }: ReportData): Content {
  const shown = [...databases.slice(0, IN_HORIZON), ...(ownCollections ? [ownCollections] : [])].filter(
    ({ usesByDay }) => usesByDay.size > 0,
  );
  if (shown.length === 0 && subject.group)
    return nothing(`On no day did ${settings.minGroup} of this group use one database.`);
  if (shown.length === 0) return noDatabase();
  const logged = new Set([...quality.logged, ...shown.flatMap(({ usesByDay }) => [...usesByDay.keys()])]);
  const isSparse = logged.size < quality.days.length / 2;
  const days = quality.days.filter((day) => !isSparse || logged.has(day));
  return figure(
    (width, isNarrow) => horizonChart(shown, days, logged, width, isNarrow),
    [
      'Uses a day, as a horizon chart: a busy day fills its row, and a busier one starts again in a darker shade. Each row is scaled to its own peak. ',
      subject.group && `A day with fewer than ${settings.minGroup} visitors is blank. `,
      isSparse && `Only the ${grouped(logged.size)} days that have logs are drawn, side by side.`,
      days.length > logged.size && html`${swatch(NO_LOGS)} marks days without logs.`,
    ],
  );
}
