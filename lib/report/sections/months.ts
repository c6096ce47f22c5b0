import type { ReportData } from '../../analysis/report-data.js';
import type { Database } from '../../analysis/resources.js';
import { daysIn, FEWEST_USES, isWhole, type Trend, trendOf } from '../../analysis/trend.js';
import { addMonths } from '../../base/month-runs.js';
import { grouped } from '../../text/counts.js';
import { draw, figure, key } from '../charts/draw.js';
import { type MonthBar, monthsChart, monthsKey } from '../charts/months.js';
import { type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { changeText, monthsName, NO_TREND, periodsText, trendText } from '../trend-words.js';
import { monthName } from '../words.js';
import { noDatabase } from './databases.js';

const MOST_CHANGES = 20;

function barsOf({ months }: Database, from: string): MonthBar[] {
  return months
    .filter(({ month }) => month >= from)
    .map((each) => ({
      ...each,
      yearBefore: months.find((other) => other.month === addMonths(each.month, -12) && isWhole(other))?.count,
    }));
}

function monthsTable(caption: string, bars: readonly MonthBar[]): Content {
  const number = (head: string, cell: (bar: MonthBar) => Content): TableColumn<MonthBar> => ({
    head,
    cell,
    kind: 'number',
  });
  const known = (count: number | null | undefined): string => (typeof count === 'number' ? grouped(count) : 'unknown');
  const rows = bars.filter(({ count }) => count !== null);
  const unlogged = bars.filter(({ count }) => count === null).map(({ month }) => month);
  const columns: TableColumn<MonthBar>[] = [
    { head: 'Month', cell: ({ month }) => monthName(month) },
    number('Uses', (bar) => `${isWhole(bar) ? '' : 'at least '}${known(bar.count)}`),
    ...(rows.some(({ bulk }) => bulk) ? [number('Of those, in bulk', ({ bulk }) => known(bulk))] : []),
    ...(rows.some(({ yearBefore }) => yearBefore !== undefined)
      ? [number('A year before', ({ yearBefore }) => known(yearBefore))]
      : []),
    number('Days counted', (bar) =>
      isWhole(bar)
        ? `all ${bar.loggedDays}`
        : html`<span class="partial">${bar.loggedDays} of ${daysIn(bar.month)}</span>`,
    ),
  ];
  return [
    table(caption, columns, rows),
    unlogged.length > 0 && note(`Use is unknown for ${monthsName(unlogged)}, for want of logs.`),
  ];
}

function resourcePart(resource: Database, heading: string, from: string): Content {
  const [bars, trend] = [barsOf(resource, from), trendOf(resource.months, { from })];
  return [
    html`<h3>${heading}</h3><p>${trend ? trendText(trend) : NO_TREND}</p>`,
    bars.length > 1 &&
      figure(
        (width) =>
          draw(`Bar chart of uses by month: ${heading}. The table below has its figures.`, monthsChart(bars, width)),
        ['Uses a month. ', key(monthsKey(bars))],
      ),
    monthsTable(`${heading}, by month`, bars),
  ];
}

function changesPart({ databases }: ReportData, from: string): Content {
  const used = databases.filter(({ uses }) => uses > 0);
  const rows = used.slice(0, MOST_CHANGES).flatMap(({ name, months }) => {
    const trend = trendOf(months, { from });
    return trend ? { name, ...trend } : [];
  });
  const [first] = rows;
  if (!first) return false;
  const bulk = ({ bulk: uses, isFromBulk, changeWithoutBulk }: Trend): Content =>
    uses > 0 &&
    html`<small><span class="partial">${isFromBulk ? 'from bulk' : 'with bulk'}</span>${changeWithoutBulk !== undefined && ` ${changeText(changeWithoutBulk)} without it`}</small>`;
  const columns: TableColumn<(typeof rows)[number]>[] = [
    { head: 'Database', cell: ({ name }) => name },
    { head: monthsName(first.before), cell: ({ countBefore }) => grouped(countBefore), kind: 'number' },
    { head: monthsName(first.after), cell: ({ countAfter }) => grouped(countAfter), kind: 'number' },
    { head: 'Change', cell: (row) => [changeText(row.change), bulk(row)], kind: 'number' },
  ];
  const which = used.length > MOST_CHANGES ? `, for the ${MOST_CHANGES} most used of ${grouped(used.length)}` : '';
  return [
    rows.length > 1 && table(`Change in each database's uses${which}`, columns, rows),
    note([
      periodsText(first),
      rows.some(({ change }) => change === undefined) &&
        ` A change from under ${FEWEST_USES} uses is not given, as chance alone makes a large one.`,
    ]),
  ];
}

export function monthsSection(data: ReportData): Content {
  const { allDatabases, ownCollections, subject, quality, logs, daysToRebuild } = data;
  if (subject.group)
    return nothing(
      "Months and changes are left out of a report on a group, since a quiet month's count could be one reader's.",
    );
  if (!allDatabases && !ownCollections) return noDatabase(data);
  const from = quality.days[0]?.slice(0, 7) ?? '';
  return [
    allDatabases && [resourcePart(allDatabases, subject.database ?? allDatabases.name, from), changesPart(data, from)],
    ownCollections && resourcePart(ownCollections, "The library's own collections", from),
    [...logs.proxy, ...logs.own].some(({ isScrap }) => isScrap) &&
      note(
        'A day whose log is only a scrap, such as the minutes after the last midnight, adds its uses but is not among the days counted.',
      ),
    daysToRebuild > 0 && note('Bulk is not marked on the days that await a rebuild.'),
  ];
}
