import { memo } from '../../../base/memo.js';
import { CellError, countOf } from '../../sheets/amounts.js';
import { tidy } from '../../sheets/csv.js';
import { fieldsOf, isObject, listOf, textOf } from '../fields.js';
import { boundOf } from '../months.js';
import { ELEMENTS, type Item, type Line } from './lines.js';

/** Counts whose period is longer than a month. */
export class SeveralMonths extends Error {}

/** Reads names and values from 5.0's list of `{ Name, Value }` or `{ Type, Value }`, or from 5.1's object. */
export function pairsOf(value: unknown): [name: string, value: string][] {
  return listOf(value).flatMap((each) => {
    const fields = fieldsOf(each);
    const name = fields.get('name') ?? fields.get('type');
    const entries =
      name === undefined ? Object.entries(isObject(each) ? each : {}) : [[textOf(name), fields.get('value')] as const];
    return entries.flatMap(([key, values]) => listOf(values).map((one): [string, string] => [key, textOf(one)]));
  });
}

const dayAt = (end: 'first' | 'last'): ((text: string) => string) =>
  memo((text) => {
    const day = boundOf(text, end);
    if (day === undefined) throw new CellError(`"${tidy(text).slice(0, 40)}" is not a month.`);
    return day;
  });
const [firstDay, lastDay] = [dayAt('first'), dayAt('last')];

function monthOfPeriod(period: unknown): string {
  const fields = fieldsOf(period);
  const month = firstDay(textOf(fields.get('begindate'))).slice(0, 7);
  const end = textOf(fields.get('enddate'));
  if (end !== '' && !lastDay(end).startsWith(month)) throw new SeveralMonths();
  return month;
}

function wholeNumber(count: unknown): number {
  if (typeof count === 'string') return countOf(tidy(count));
  if (typeof count === 'number' && Number.isSafeInteger(count) && count >= 0) return count;
  throw new CellError(`the count ${typeof count === 'number' ? `${count} ` : ''}is not a whole number of 0 or more.`);
}

function linesOfPerformance(item: Item, performance: unknown): Iterable<Line> {
  const lines = new Map<string, Line>();
  function add(metric: string, month: string, count: unknown): void {
    if (count === null) return;
    const line = lines.get(metric) ?? { item, metric, months: [], counts: [] };
    lines.set(metric, line);
    line.months.push(month);
    line.counts.push(wholeNumber(count));
  }
  for (const each of listOf(performance)) {
    const fields = fieldsOf(each);
    if (fields.has('period') || fields.has('instance')) {
      const month = monthOfPeriod(fields.get('period'));
      for (const instance of listOf(fields.get('instance')).map(fieldsOf))
        add(textOf(instance.get('metrictype')), month, instance.get('count'));
      continue;
    }
    for (const [metric, counts] of Object.entries(isObject(each) ? each : {})) {
      if (listOf(counts).length === 0) continue;
      if (!isObject(counts)) throw new CellError('its Performance has no counts by month.');
      for (const month in counts) add(metric, firstDay(month).slice(0, 7), counts[month]);
    }
  }
  return lines.values();
}

/** Reads an item of either release. 5.1 has the attributes and the counts one level down. */
export function linesOfItem(value: unknown, outer: Item = {}): Line[] {
  const fields = fieldsOf(value);
  const item = { ...outer };
  for (const each of [fieldsOf(Object.fromEntries(pairsOf(fields.get('itemid')).reverse())), fields]) {
    for (const [key, text] of each) {
      const element = ELEMENTS.get(key);
      if (element && textOf(text) !== '') item[element] = textOf(text);
    }
  }
  return [
    ...linesOfPerformance(item, fields.get('performance')),
    ...listOf(fields.get('attributeperformance')).flatMap((inner) => linesOfItem(inner, item)),
  ];
}
