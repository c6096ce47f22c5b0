import { type LoggedDay, withoutScraps } from '../../analysis/logged-days.js';
import type { ReportData } from '../../analysis/report-data.js';
import { busiestHour, busiestOf, ENOUGH_WEEKS, type HourOfWeek, hoursOfWeek } from '../../analysis/week.js';
import { weekdayOf } from '../../base/calendar.js';
import { grouped } from '../../text/counts.js';
import { figure, key, swatch } from '../charts/draw.js';
import { HOURS, heatMap } from '../charts/heat-map.js';
import { BLUES, NO_LOGS } from '../charts/palette.js';
import { type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { averageText, hourName, WEEKDAYS } from '../words.js';
import { noSessions } from './habits.js';

function weekdaysTable(
  caption: string,
  week: readonly HourOfWeek[],
  days: readonly LoggedDay[],
  none: string,
): Content {
  const logged = withoutScraps(days).map(weekdayOf);
  const rows = WEEKDAYS.map((name, at) => ({
    name,
    days: logged.filter((weekday) => weekday === at + 1).length,
    busiest: busiestOf(week.filter(({ weekday }) => weekday === at + 1)),
  }));
  const columns: TableColumn<(typeof rows)[number]>[] = [
    { head: 'Weekday', cell: ({ name }) => name },
    { head: 'Days counted', cell: (row) => grouped(row.days), kind: 'number' },
    {
      head: 'Busiest hour',
      cell: (row) => (row.busiest ? hourName(row.busiest.hour) : row.days === 0 ? 'no logs' : none),
      kind: 'number',
    },
    {
      head: 'Sessions in it, on average',
      cell: ({ busiest }) => (busiest ? averageText(busiest.average ?? 0) : '–'),
      kind: 'number',
    },
  ];
  return table(caption, columns, rows);
}

/** Every cell of the heat map, for those who cannot see it. */
function cellsTable(caption: string, week: readonly HourOfWeek[], none: string): Content {
  const columns = WEEKDAYS.map(
    (head, at): TableColumn<number> => ({
      head,
      cell: (hour) => {
        const average = week[at * 24 + hour]?.average ?? null;
        return average === null ? 'no logs' : average === 0 ? none : averageText(average);
      },
    }),
  );
  return html`<div class="spoken">${table(caption, [{ head: 'Hour', cell: hourName }, ...columns], HOURS)}</div>`;
}

function weekPart(data: ReportData, isOwn: boolean): Content {
  const { timezone, subject, settings, logs } = data;
  const [rows, days] = [data.hours.filter(({ is_own }) => is_own === isOwn), isOwn ? logs.own : logs.proxy];
  if (rows.length === 0) return false;
  const week = hoursOfWeek(rows, days);
  const [name, none] = [
    isOwn ? "The library's own collections" : 'The proxy',
    subject.group ? 'hidden or none' : 'none',
  ];
  return [
    data.hours.some(({ is_own }) => is_own !== isOwn) && html`<h3>${name}</h3>`,
    figure(
      (width, isNarrow) => heatMap(week, width, isNarrow),
      [
        html`Sessions that were active in each hour, averaged over the days on which that hour was logged, in ${timezone.replaceAll('_', ' ')} time: <span class="key">from few ${BLUES.map(swatch)} to ${averageText(busiestOf(week)?.average ?? 0)}.</span> `,
        days.some(({ isScrap }) => isScrap) && 'A day whose log is only a scrap is left out. ',
        subject.group && `An hour with fewer than ${settings.minGroup} visitors is blank. `,
        week.some(({ average }) => average === null) && key([{ colour: NO_LOGS, label: 'no logs' }]),
      ],
    ),
    weekdaysTable(`${name}, by weekday`, week, days, none),
    cellsTable(`${name}: the average sessions in each hour of the week`, week, none),
    !busiestHour(week) &&
      !subject.group &&
      note(
        `This is too little to show a weekly habit. That takes steady use, and at least ${ENOUGH_WEEKS} logged days of each weekday.`,
      ),
  ];
}

export function hoursSection(data: ReportData): Content {
  if (data.hours.length > 0) return [weekPart(data, false), weekPart(data, true)];
  return data.totals.sessions > 0 && !data.subject.group
    ? nothing('The logs have only scraps of days here, which cannot show the hours of a week.')
    : noSessions(data);
}
