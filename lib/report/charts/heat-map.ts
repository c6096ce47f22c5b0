import { cell } from '@observablehq/plot';
import type { HourOfWeek } from '../../analysis/week.js';
import { counted } from '../../text/counts.js';
import type { Html } from '../html.js';
import { averageText, hourName, WEEKDAYS } from '../words.js';
import { draw } from './draw.js';
import { BLUES, NO_LOGS } from './palette.js';

export const HOURS: readonly number[] = Array.from({ length: 24 }, (_, hour) => hour);
const DAYS = WEEKDAYS.map((_, index) => index + 1);

export function heatMap(week: readonly HourOfWeek[], width: number, isNarrow: boolean): Html {
  const used = week.filter(({ average }) => average);
  const place = { x: 'hour', y: 'weekday', inset: isNarrow ? 0.5 : 1, rx: 2 };
  return draw('Heat map of sessions by weekday and hour. The tables below have its figures.', {
    width,
    height: isNarrow ? 170 : 240,
    marginLeft: 36,
    marginRight: 0,
    marginTop: 0,
    padding: 0,
    x: {
      domain: HOURS,
      label: null,
      tickSize: 0,
      ticks: HOURS.filter((hour) => hour % (isNarrow ? 6 : 3) === 0),
      tickFormat: hourName,
    },
    y: { domain: DAYS, label: null, tickSize: 0, tickFormat: (weekday: number) => WEEKDAYS[weekday - 1]?.slice(0, 3) },
    color: {
      type: 'linear',
      domain: [0, Math.max(...used.map(({ average }) => average ?? 0))],
      range: ['#e6eff8', ...BLUES],
    },
    marks: [
      cell(
        week.filter(({ average }) => average === null),
        { ...place, fill: NO_LOGS },
      ),
      cell(
        week.filter(({ average }) => average === 0),
        { ...place, fill: '#f6f8fa' },
      ),
      cell(used, {
        ...place,
        fill: 'average',
        title: ({ weekday, hour, average, days }) =>
          `${WEEKDAYS[weekday - 1]} ${hourName(hour)}: ${averageText(average)} on average, over ${counted(days, 'day')}`,
      }),
    ],
  });
}
