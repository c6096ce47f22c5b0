import { areaY, rect, ruleY, text } from '@observablehq/plot';
import type { Database } from '../../analysis/report-data.js';
import { grouped } from '../../text/counts.js';
import type { Html } from '../html.js';
import { dayName, shortened } from '../words.js';
import { draw } from './draw.js';
import { BLUES, NO_LOGS } from './palette.js';

/** A row for each database, cut into bands that lie over one another. Each row has its own scale. */
export function horizonChart(
  databases: readonly Database[],
  days: readonly string[],
  logged: ReadonlySet<string>,
  width: number,
  isNarrow: boolean,
): Html {
  const rows = databases.map(({ name, usesByDay }, row) => ({
    name,
    row,
    usesByDay,
    peak: Math.max(1, ...usesByDay.values()),
  }));
  const [band, rowHeight] = [30, isNarrow ? 50 : 35];
  // The rows share one axis, in pixels, so that no band needs clipping.
  const base = (row: number): number => (row + 1) * rowHeight;
  const bands = BLUES.map((fill, level) => {
    const steps = rows.flatMap(({ row, usesByDay, peak }) =>
      [...days, ''].map((day, x) => {
        const share = ((usesByDay.get(day) ?? 0) / peak) * BLUES.length - level;
        return { row, x, y: base(row) - Math.round(band * Math.min(1, Math.max(0, share)) * 2) / 2 };
      }),
    );
    const turns = steps.filter((step, at) => step.x === 0 || step.x === days.length || step.y !== steps[at - 1]?.y);
    return areaY(turns, { x: 'x', y1: ({ row }) => base(row), y2: 'y', z: 'row', fill, curve: 'step-after' });
  });
  const gaps = days.flatMap((day, x) => {
    if (logged.has(day) || (x > 0 && !logged.has(days[x - 1] ?? ''))) return [];
    const end = days.findIndex((other, at) => at > x && logged.has(other));
    return { x1: x, x2: end < 0 ? days.length : end };
  });
  const tickStep = Math.ceil(days.length / (isNarrow ? 3 : 6));
  const labelY = ({ row }: { row: number }): number => base(row) - (isNarrow ? band + 8 : band / 2);
  return draw(`Horizon chart of daily uses, for ${rows.length} databases`, {
    width,
    height: rows.length * rowHeight + 30,
    marginTop: 0,
    marginBottom: 30,
    marginLeft: isNarrow ? 0 : 190,
    marginRight: isNarrow ? 0 : 88,
    x: {
      domain: [0, days.length],
      label: null,
      ticks: days.flatMap((_, x) => (x % tickStep === Math.floor(tickStep / 2) ? x + 0.5 : [])),
      tickFormat: (x: number) => dayName(days[Math.floor(x)] ?? '', 3),
    },
    y: { domain: [rows.length * rowHeight, 0], axis: null },
    marks: [
      rect(gaps, { x1: 'x1', x2: 'x2', fill: NO_LOGS }),
      ...bands,
      ruleY(rows, { y: ({ row }) => base(row), stroke: '#c9d1d9' }),
      text(rows, {
        x: 0,
        y: labelY,
        text: ({ name }) => shortened(name, isNarrow ? 36 : 26),
        textAnchor: isNarrow ? 'start' : 'end',
        dx: isNarrow ? 0 : -8,
      }),
      text(rows, {
        x: days.length,
        y: labelY,
        text: ({ peak }) => `peak ${grouped(peak)}`,
        textAnchor: isNarrow ? 'end' : 'start',
        dx: isNarrow ? 0 : 8,
        fill: '#57606a',
      }),
    ],
  });
}
