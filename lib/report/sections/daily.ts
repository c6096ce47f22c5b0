import { type LoggedDay, withoutScraps } from '../../analysis/logged-days.js';
import type { ReportData } from '../../analysis/report-data.js';
import type { Database } from '../../analysis/resources.js';
import { counted, grouped } from '../../text/counts.js';
import { type DayCount, daysChart, daysKey, peakOf } from '../charts/days.js';
import { draw, figure, key } from '../charts/draw.js';
import { type HorizonRow, horizonChart } from '../charts/horizon.js';
import { type Content, nothing, type TableColumn, table } from '../html.js';
import { daysName } from '../log-words.js';
import { averageText, dayName } from '../words.js';
import { noDatabase } from './databases.js';

const IN_HORIZON = 12;

interface Row extends HorizonRow {
  /** The uses of an average day, leaving out the days whose logs are scraps. */
  readonly average: number | undefined;
}

function rowOf({ name, usesByDay, bulkByDay }: Database, logs: readonly LoggedDay[], days: readonly string[]): Row {
  const [logged, whole] = [new Map(logs.map((each) => [each.day, each])), withoutScraps(logs)];
  const dayCount = (day: string): DayCount => ({
    day,
    count: usesByDay.get(day) ?? (logged.has(day) ? 0 : null),
    isBulk: bulkByDay.has(day),
    isScrap: logged.get(day)?.isScrap,
  });
  const uses = whole.reduce((total, day) => total + (usesByDay.get(day) ?? 0), 0);
  return { name, days: days.map(dayCount), average: whole.length > 0 ? uses / whole.length : undefined };
}

function daysTable(rows: readonly Row[], caption: string, isGroup: boolean): Content {
  const bulkDays = ({ days }: Row): string[] => days.flatMap(({ day, isBulk }) => (isBulk ? day : []));
  const columns: (TableColumn<Row> | false)[] = [
    { head: 'Database', cell: ({ name }) => name },
    { head: 'Busiest day', cell: ({ days }) => dayName(peakOf(days)?.day ?? '', 3), kind: 'number' },
    { head: 'Uses on it', cell: ({ days }) => grouped(peakOf(days)?.count ?? 0), kind: 'number' },
    // A group's hidden days would count as days without use.
    !isGroup && {
      head: 'Average a day',
      cell: ({ average }) => (average === undefined ? 'unknown' : averageText(average)),
      kind: 'number',
    },
    {
      head: isGroup ? 'Days shown' : 'Days with use',
      cell: ({ days }) => grouped(days.filter(({ count }) => count).length),
      kind: 'number',
    },
    rows.some((row) => bulkDays(row).length > 0) && {
      head: 'Days with bulk',
      cell: (row) => daysName(bulkDays(row), 2) || 'none',
      kind: 'aside dates',
    },
  ];
  return table(
    caption,
    columns.filter((column) => column !== false),
    rows,
  );
}

export function dailySection(data: ReportData): Content {
  const { databases, allDatabases, ownCollections, logs, quality, subject, settings } = data;
  const used = databases.filter(({ usesByDay }) => usesByDay.size > 0);
  const own = ownCollections?.usesByDay.size ? [ownCollections] : [];
  if (used.length + own.length === 0)
    return subject.group
      ? nothing(`On no day did ${settings.minGroup} of this group use one database.`)
      : noDatabase(data);
  const logged = new Set([...logs.proxy, ...logs.own].map(({ day }) => day));
  const isSparse = logged.size < quality.days.length / 2;
  const days = quality.days.filter((day) => !isSparse || logged.has(day));
  const rows = [
    ...used.slice(0, IN_HORIZON).map((each) => rowOf(each, logs.proxy, days)),
    ...own.map((each) => rowOf(each, logs.own, days)),
  ];
  // A group's total for a day would lack the databases that are hidden on it.
  const total = allDatabases && used.length > 0 && !subject.group && rowOf(allDatabases, logs.proxy, days);
  const sparse =
    isSparse &&
    `Only the ${counted(logged.size, 'day')} with logs, of ${grouped(quality.days.length)}, are drawn, side by side. `;
  const which =
    used.length > IN_HORIZON ? `the ${IN_HORIZON} most used of ${grouped(used.length)} databases` : 'each database';
  return [
    total &&
      figure(
        (width) => draw('Chart of uses by day. The table below has its figures.', daysChart(total.days, width)),
        [`Uses a day, of ${subject.database ?? 'all databases together'}. `, sparse, key(daysKey(total.days))],
      ),
    (!total || rows.length > 1) &&
      figure(
        (width, isNarrow) => horizonChart(rows, width, isNarrow),
        [
          `Uses a day, of ${used.length > 0 ? which : "the library's own collections"}. A busy day fills its row, and a busier one starts again in a darker shade. Each row is scaled to its own peak. `,
          subject.group && `A day with fewer than ${settings.minGroup} visitors is blank, and cannot be a peak. `,
          sparse,
          key(daysKey(rows.flatMap((row) => row.days))),
        ],
      ),
    daysTable(
      total && used.length > 1 ? [total, ...rows] : rows,
      'Uses on the logged days, in figures',
      Boolean(subject.group),
    ),
  ];
}
