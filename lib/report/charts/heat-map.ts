import { cell } from '@observablehq/plot';
import type { HourRow } from '../../analysis/report-queries.js';
import { counted } from '../../text/counts.js';
import type { Html } from '../html.js';
import { hourName, WEEKDAYS } from '../words.js';
import { draw } from './draw.js';
import { BLUES } from './palette.js';

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const DAYS = WEEKDAYS.map((_, index) => index + 1);

export function heatMap(rows: readonly HourRow[], width: number, isNarrow: boolean): Html {
  const grid = DAYS.flatMap((weekday) => HOURS.map((hour) => ({ weekday, hour })));
  const place = { x: 'hour', y: 'weekday', inset: isNarrow ? 0.5 : 1, rx: 2 };
  return draw('Heat map of sessions by weekday and hour', {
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
      domain: [0, Math.max(...rows.map(({ sessions }) => sessions))],
      range: ['#e6eff8', ...BLUES],
    },
    marks: [
      cell(grid, { ...place, fill: '#f6f8fa' }),
      cell(rows, {
        ...place,
        fill: 'sessions',
        title: ({ weekday, hour, sessions }) =>
          `${WEEKDAYS[weekday - 1]} ${hourName(hour)}: ${counted(sessions, 'session')}`,
      }),
    ],
  });
}
