import { areaY, dot, gridY, type PlotOptions, rect, ruleY, text } from '@observablehq/plot';
import { grouped } from '../../text/counts.js';
import { dayName } from '../words.js';
import { countAxis } from './count-axis.js';
import { BULK, COUNT, type KeyEntry, NO_LOGS, RULE } from './palette.js';

export interface DayCount {
  readonly day: string;
  /** Null for a day without logs. */
  readonly count: number | null;
  /** Whether some of the count was in bulk. */
  readonly isBulk?: boolean;
  /** Whether the logs have so little of the day that its count says nothing. */
  readonly isScrap?: boolean;
}

export const isUnlogged = ({ count, isScrap }: DayCount): boolean => count === null || isScrap === true;

/** The busiest day, or the first of several that are as busy. It is undefined if nothing was counted. */
export function peakOf(days: readonly DayCount[]): DayCount | undefined {
  let peak: DayCount | undefined;
  for (const each of days) if ((each.count ?? 0) > (peak?.count ?? 0)) peak = each;
  return peak;
}

/** All that the chart shows of a day, in words. `unit` is a plural, such as `uses`. */
export const dayText = ({ day, count, isBulk }: DayCount, unit = 'uses'): string =>
  `${dayName(day, 3)}: ${count === null ? 'no logs' : `${grouped(count)} ${unit}`}${isBulk ? ', some in bulk' : ''}`;

/** The runs of days that pass a test, each from its first place up to the place after its last. */
export function runsOf<Day>(days: readonly Day[], test: (day: Day) => boolean): { x1: number; x2: number }[] {
  const runs: { x1: number; x2: number }[] = [];
  for (const [x, day] of days.entries()) {
    if (!test(day)) continue;
    const run = runs.at(-1);
    if (run?.x2 === x) run.x2++;
    else runs.push({ x1: x, x2: x + 1 });
  }
  return runs;
}

/** An x scale on which the day at place `n` runs from `n` to `n + 1`. */
export function dayAxis(days: readonly string[], mostTicks: number): PlotOptions['x'] {
  const step = Math.ceil(days.length / mostTicks);
  // A label that is centred near the last day would be cut off.
  const isTick = (x: number): boolean => x % step === Math.floor(step / 2) && x + 0.5 <= days.length - step * 0.4;
  return {
    domain: [0, days.length],
    label: null,
    ticks: days.flatMap((_, x) => (isTick(x) ? x + 0.5 : [])),
    tickFormat: (x: number) => dayName(days[Math.floor(x)] ?? '', 3),
  };
}

export function daysKey(days: readonly DayCount[]): KeyEntry[] {
  return [
    days.some(isUnlogged) && {
      colour: NO_LOGS,
      label: days.some(({ isScrap }) => isScrap) ? 'no logs, or only a scrap' : 'no logs',
    },
    days.some(({ isBulk }) => isBulk) && { colour: BULK, label: 'a day with bulk downloads' },
  ].filter((entry) => entry !== false);
}

/** A count for each of a run of days, on the scale of `dayAxis`. It is one shape, so that years of days stay small. */
export function daysChart(days: readonly DayCount[], width: number): PlotOptions {
  const peak = peakOf(days);
  const { marginLeft, y } = countAxis(peak?.count ?? 1);
  const placed = days.map((each, x) => ({ ...each, x: x + 0.5 }));
  const peaks = placed.filter(({ day }) => day === peak?.day);
  const across = (peaks[0]?.x ?? 0) / days.length;
  const steps = [...days.map(({ count }) => count ?? 0), 0];
  return {
    width,
    height: 200,
    marginTop: 26,
    marginRight: 4,
    marginBottom: 28,
    marginLeft,
    x: dayAxis(
      days.map(({ day }) => day),
      Math.max(2, Math.floor(width / 120)),
    ),
    y,
    marks: [
      rect(runsOf(days, isUnlogged), { x1: 'x1', x2: 'x2', fill: NO_LOGS }),
      gridY({ ticks: y.ticks }),
      areaY(steps, { curve: 'step-after', fill: COUNT }),
      dot(
        placed.filter(({ isBulk }) => isBulk),
        { x: 'x', y: 'count', r: 4.5, fill: BULK, stroke: 'white' },
      ),
      text(peaks, {
        x: 'x',
        y: 'count',
        text: ({ day, count }) => `Peak: ${grouped(count)} on ${dayName(day, 3)}`,
        textAnchor: across < 0.3 ? 'start' : across > 0.7 ? 'end' : 'middle',
        dy: -8,
        lineAnchor: 'bottom',
      }),
      ruleY([0], { stroke: RULE }),
    ],
  };
}
