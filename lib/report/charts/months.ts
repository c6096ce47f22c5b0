import { barY, gridY, type PlotOptions, ruleY, text, tickY } from '@observablehq/plot';
import { daysIn, isWhole, type MonthCount } from '../../analysis/trend.js';
import { grouped } from '../../text/counts.js';
import { monthName } from '../words.js';
import { countAxis } from './count-axis.js';
import { BULK, COUNT, type KeyEntry, MUTED, NO_LOGS, PARTLY_LOGGED, RULE, YEAR_BEFORE } from './palette.js';

/** The share of a month's width that is left between bars, and before the first and after the last. */
const PADDING = 0.15;

export interface MonthBar extends MonthCount {
  /** The count of the same month a year before. Give it only if that month is wholly logged. */
  readonly yearBefore?: number | null;
}

const isKnown = ({ count, loggedDays }: MonthBar): boolean => count !== null && loggedDays > 0;
const hasYearBefore = ({ yearBefore }: MonthBar): boolean => typeof yearBefore === 'number';

/** All that a bar shows, in words. `unit` is a plural, such as `uses`. */
export function monthText(bar: MonthBar, unit = 'uses'): string {
  const { month, count, bulk, loggedDays, yearBefore } = bar;
  const parts = [
    isKnown(bar) ? `${grouped(count ?? 0)} ${unit}` : loggedDays === 0 ? 'no logs' : 'unknown',
    bulk && `${grouped(bulk)} in bulk`,
    isKnown(bar) && !isWhole(bar) && `logs for ${loggedDays} of ${daysIn(month)} days`,
    hasYearBefore(bar) && `${grouped(yearBefore ?? 0)} a year before`,
  ];
  return `${monthName(month)}: ${parts.filter(Boolean).join(', ')}`;
}

/** The colours that these bars need explained. */
export function monthsKey(bars: readonly MonthBar[]): KeyEntry[] {
  return [
    bars.some((bar) => isKnown(bar) && !isWhole(bar)) && { colour: PARTLY_LOGGED, label: 'logs for only some days' },
    bars.some((bar) => !isKnown(bar)) && { colour: NO_LOGS, label: 'no logs, or not counted' },
    bars.some(({ bulk }) => bulk) && { colour: BULK, label: 'in bulk' },
    bars.some(hasYearBefore) && { colour: YEAR_BEFORE, label: 'a year before' },
  ].filter((entry) => entry !== false);
}

/** Months as bars. Its x scale is a band for each `month`, so a page may add marks of its own. */
export function monthsChart(bars: readonly MonthBar[], width: number, unit = 'uses'): PlotOptions {
  const [known, unknown] = [bars.filter(isKnown), bars.filter((bar) => !isKnown(bar))];
  const most = Math.max(1, ...bars.flatMap(({ count, yearBefore }) => [count ?? 0, yearBefore ?? 0]));
  const { marginLeft, y } = countAxis(most);
  const step = (width - marginLeft) / Math.max(1, bars.length);
  const every = [1, 2, 3, 6, 12, 24].find((months) => months * step >= 34) ?? 60;
  const ticks = bars
    .map(({ month }) => month)
    .filter((month) => (Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1) % every === 0);
  // A few bars would be absurdly wide if they filled their bands.
  const band = ((width - marginLeft) * (1 - PADDING)) / (bars.length + PADDING);
  const inset = Math.max(0, (band - 90) / 2);
  const place = { x: 'month', insetLeft: inset, insetRight: inset, title: (bar: MonthBar) => monthText(bar, unit) };
  return {
    width,
    height: 220,
    marginTop: 20,
    marginRight: 0,
    marginBottom: 38,
    marginLeft,
    x: {
      type: 'band',
      domain: bars.map(({ month }) => month),
      padding: PADDING,
      round: false,
      label: null,
      tickSize: 0,
      ticks,
      tickFormat: (month: string, at: number) =>
        ticks[at - 1]?.slice(0, 4) === month.slice(0, 4)
          ? monthName(month).slice(0, 3)
          : monthName(month).replace(' ', '\n'),
    },
    y,
    marks: [
      gridY({ ticks: y.ticks }),
      // An unknown month is shaded from edge to edge, lest it pass for the tallest bar.
      barY(unknown, {
        x: 'month',
        y: most,
        title: place.title,
        insetLeft: -step * 0.075,
        insetRight: -step * 0.075,
        insetTop: -20,
        fill: NO_LOGS,
      }),
      text(step >= 70 ? unknown : [], { x: 'month', y: most / 2, text: () => 'unknown', fill: MUTED }),
      barY(known.filter(isWhole), { ...place, y: 'count', fill: COUNT }),
      barY(
        known.filter((bar) => !isWhole(bar)),
        { ...place, y: 'count', fill: PARTLY_LOGGED, stroke: COUNT, strokeDasharray: '3 2' },
      ),
      barY(
        known.filter(({ bulk }) => bulk),
        { ...place, y1: ({ count, bulk }) => count - bulk, y2: 'count', fill: BULK },
      ),
      tickY(bars.filter(hasYearBefore), { ...place, y: 'yearBefore', stroke: YEAR_BEFORE, strokeWidth: 2 }),
      text(step >= 7 * grouped(most).length + 4 ? known : [], {
        x: 'month',
        y: ({ count, yearBefore }) => Math.max(count, yearBefore ?? 0),
        text: ({ count }) => grouped(count),
        dy: -5,
        lineAnchor: 'bottom',
      }),
      ruleY([0], { stroke: RULE }),
    ],
  };
}
