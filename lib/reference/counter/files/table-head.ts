import { monthNamed } from '../../../base/calendar.js';
import { BadFileError } from '../../../base/errors.js';
import type { Row } from '../../sheets/csv.js';
import type { Grid } from '../../sheets/grids.js';
import { exceptionsInText } from '../exceptions.js';
import { keyOf } from '../fields.js';
import { counter4, filtersOf, type Header, periodOf, withoutMonths } from '../header.js';
import { monthOfHeading } from '../months.js';
import { ELEMENTS, type Element } from './lines.js';

const HEADINGS_WITHIN_ROWS = 50;
const METRIC = ['metrictype', 'metric'];
const TOTAL = ['reportingperiodtotal', 'periodtotal', 'total'];
const COUNTER_4 = /^(?:Journal|Book|Database|Platform|Multimedia|Consortium|Title) Report \d\b/i;

/** The top of a table. An empty report may end before its headings. */
export interface Head {
  readonly header: Header;
  readonly headings: Row | undefined;
}

const isHeadings = ({ cells }: Row): boolean =>
  cells.some((cell) => METRIC.includes(keyOf(cell))) && cells.some((cell) => ELEMENTS.has(keyOf(cell)));

/** Reads `Data_Type=Book|Journal; YOP=2024`. A part without a name is a further value of the one before. */
function pairsIn(text: string): [string, string][] {
  return text.split(/[;,]\s*(?=[\w :]{1,40}=)/).flatMap((part) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/.exec(part) ?? [];
    return name === undefined ? [] : [[name, value.replace(/[; ]+$/, '')]];
  });
}

function headerOf(values: ReadonlyMap<string, string>, headings: Row | undefined): Header {
  const text = (key: string): string => values.get(key) ?? '';
  const [first = '', last = first] = text('reportingperiod')
    .replace(/(?:begin|start|end)[_ ]?date\s*[=:]/gi, ';')
    .split(/;|\s(?:to|-|–)\s/)
    .filter((part) => /\d/.test(part));
  const hasSections = headings?.cells.some((cell) => keyOf(cell) === 'sectiontype');
  const words = `${text('reportname')} ${text('reportfilters')}`;
  const isLater = values.has('registryrecord') || /\(Controlled\)|^(?:Title|Database|Platform) Report/i.test(words);
  return {
    id: text('reportid').slice(0, 100),
    name: text('reportname'),
    release: text('release').slice(0, 100),
    created: text('created'),
    filters: filtersOf([
      ['Begin_Date', first],
      ['End_Date', last],
      ['Metric_Type', text('metrictypes')],
      ...pairsIn(text('reportfilters')),
    ]),
    exceptions: exceptionsInText(text('exceptions')),
    layout: isLater ? '5.1' : hasSections || /Master|OA_Gold/i.test(words) ? '5.0' : undefined,
  };
}

/** Reads the header's rows, in any order, down to the headings. It gives nothing for a grid that has neither. */
export async function headOf(grid: Grid): Promise<Head | undefined> {
  const values = new Map<string, string>();
  let headings: Row | undefined;
  let hasMore = false;
  for await (const row of grid.rows()) {
    const [name = '', ...rest] = row.cells.filter(Boolean);
    if (COUNTER_4.test(name)) throw counter4(grid.place);
    if (isHeadings(row)) headings = row;
    // A wide row is the start of a table whose headings are not COUNTER's.
    hasMore = row.number > HEADINGS_WITHIN_ROWS || (rest.length > 2 && !/^(?:metric|report|exce|inst)/i.test(name));
    if (headings || row.number > HEADINGS_WITHIN_ROWS) break;
    // Where semicolons separate the cells, an unquoted value falls into several.
    values.set(keyOf(name), rest.join('; '));
  }
  if (!headings && (hasMore || !values.get('reportid'))) return undefined;
  return { header: headerOf(values, headings), headings };
}

/** The positions of a table's columns. */
export interface Columns {
  readonly elements: readonly (readonly [Element, number])[];
  readonly metric: number;
  /** -1 if there is none. */
  readonly total: number;
  readonly months: readonly (readonly [month: string, position: number])[];
}

export function columnsOf(place: string, header: Header, { cells, number }: Row): Columns {
  const keys = cells.map(keyOf);
  const [metric, total] = [METRIC, TOTAL].map((names) => keys.findIndex((key) => names.includes(key))) as [
    number,
    number,
  ];
  const period = periodOf(header.filters).months;
  const months = cells.flatMap((cell, at): [string, number][] => {
    const month = monthOfHeading(cell, period);
    return month === undefined ? [] : [[month, at]];
  });
  const positions = new Map(months);
  const refusal = (at: number, problem: string): BadFileError =>
    new BadFileError(`${place}, row ${number}, column ${at + 1}: ${problem}`);
  const repeated = months.find(([month, at]) => positions.get(month) !== at);
  if (repeated) throw refusal(repeated[1], `${repeated[0]} heads more than one column. Correct the headings.`);

  const lastMonth = months.at(-1)?.[1] ?? -1;
  const unread = cells.findIndex(
    (cell, at) =>
      at > metric &&
      at !== total &&
      !ELEMENTS.has(keyOf(cell)) &&
      !months.some(([, position]) => position === at) &&
      (/\d|^#+$/.test(cell) ||
        monthNamed(cell) !== undefined ||
        (cell !== '' && at < lastMonth && at > total && total > 0)),
  );
  // A column that somebody added does no harm if every month has its own.
  if (unread >= 0 && !(period.length > 0 && period.every((month) => positions.has(month))))
    throw refusal(unread, `the heading "${cells[unread]}" is not a month that Carrel can read. Write it as Jan-2024.`);

  const elements = keys.flatMap((key, at): [Element, number][] => {
    const element = ELEMENTS.get(key);
    return element ? [[element, at]] : [];
  });
  if (months.length > 0) return { elements, metric, total, months };
  const [only, second] = period;
  if (only === undefined || second !== undefined || total < 0) throw withoutMonths(place);
  return { elements, metric, total, months: [[only, total]] };
}
