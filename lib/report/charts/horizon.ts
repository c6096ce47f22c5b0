import { areaY, rect, ruleY, text } from '@observablehq/plot';
import { grouped } from '../../text/counts.js';
import type { Html } from '../html.js';
import { dayName, shortened } from '../words.js';
import { type DayCount, dayAxis, isUnlogged, peakOf, runsOf } from './days.js';
import { draw } from './draw.js';
import { BLUES, BULK, MUTED, NO_LOGS, RULE } from './palette.js';

export interface HorizonRow {
  readonly name: string;
  /** The same days in every row. */
  readonly days: readonly DayCount[];
}

/** A row for each database, cut into bands that lie over one another. Each row has its own scale. */
export function horizonChart(given: readonly HorizonRow[], width: number, isNarrow: boolean): Html {
  const rows = given.map((each, row) => ({ ...each, row, peak: peakOf(each.days) }));
  const axis = (given[0]?.days ?? []).map(({ day }) => day);
  const [band, rowHeight] = [28, isNarrow ? 54 : 36];
  // The rows share one axis, in pixels, so that no band needs clipping.
  const base = (row: number): number => (row + 1) * rowHeight;
  const bands = BLUES.map((fill, level) => {
    const steps = rows.flatMap(({ row, days, peak }) =>
      [...days, { count: 0 }].map(({ count }, x) => {
        const share = ((count ?? 0) / (peak?.count ?? 1)) * BLUES.length - level;
        return { row, x, y: base(row) - Math.round(band * Math.min(1, Math.max(0, share)) * 2) / 2 };
      }),
    );
    const turns = steps.filter((step, at) => step.x === 0 || step.x === axis.length || step.y !== steps[at - 1]?.y);
    return areaY(turns, { x: 'x', y1: ({ row }) => base(row), y2: 'y', z: 'row', fill, curve: 'step-after' });
  });
  const marked = (test: (day: DayCount) => boolean, top: number, bottom: number): object[] =>
    rows.flatMap(({ row, days }) =>
      runsOf(days, test).map((run) => ({ ...run, y1: base(row) - top, y2: base(row) - bottom })),
    );
  const box = { x1: 'x1', x2: 'x2', y1: 'y1', y2: 'y2' };
  const labelY = ({ row }: { row: number }): number => base(row) - (isNarrow ? band + 12 : band / 2);
  return draw(`Horizon chart of daily uses, in ${rows.length} rows. The table below has its figures.`, {
    width,
    height: rows.length * rowHeight + 30,
    marginTop: 0,
    marginBottom: 30,
    marginLeft: isNarrow ? 0 : 180,
    marginRight: isNarrow ? 0 : 100,
    x: dayAxis(axis, isNarrow ? 3 : 6),
    y: { domain: [rows.length * rowHeight, 0], axis: null },
    marks: [
      rect(marked(isUnlogged, band, 0), { ...box, fill: NO_LOGS }),
      ...bands,
      rect(
        marked(({ isBulk }) => isBulk === true, band + 4, band + 1),
        { ...box, fill: BULK, stroke: BULK },
      ),
      ruleY(rows, { y: ({ row }) => base(row), stroke: RULE }),
      text(rows, {
        x: 0,
        y: labelY,
        text: ({ name }) => shortened(name, isNarrow ? 22 : 25),
        textAnchor: isNarrow ? 'start' : 'end',
        dx: isNarrow ? 0 : -8,
      }),
      text(rows, {
        x: axis.length,
        y: labelY,
        text: ({ peak }) => `peak ${grouped(peak.count)}${isNarrow ? ', ' : '\n'}${dayName(peak.day, 3)}`,
        textAnchor: isNarrow ? 'end' : 'start',
        dx: isNarrow ? 0 : 8,
        fill: MUTED,
      }),
    ],
  });
}
