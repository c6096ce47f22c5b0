import { BadFileError } from '../../base/errors.js';
import { tidy } from '../sheets/csv.js';
import { REPORT_IDS, reportNamed } from './definitions.js';
import type { CounterException } from './exceptions.js';
import { keyOf } from './fields.js';
import { boundOf, monthsBetween } from './months.js';
import type { Release, ReportFile } from './report.js';

/** A filter's values, by the `keyOf` its name. */
export type Filters = ReadonlyMap<string, { readonly name: string; readonly values: readonly string[] }>;

/** A report's header, as the vendor wrote it. What it lacks is ''. It leaves out who the customer is. */
export interface Header {
  readonly id: string;
  readonly name: string;
  readonly release: string;
  readonly created: string;
  /** The period and the metrics are among them, as in JSON. */
  readonly filters: Filters;
  readonly exceptions: readonly CounterException[];
  /** The release that its layout shows, if any. */
  readonly layout?: Release;
  /** The months that a table has columns for. */
  readonly columns?: readonly string[];
}

/** Gathers filters. One may be given several times, or with its values joined by pipes. */
export function filtersOf(pairs: Iterable<readonly [name: string, value: string]>): Filters {
  const filters = new Map<string, { name: string; values: string[] }>();
  for (const [name, value] of pairs) {
    const key = keyOf(name).replace(/(?<=type|method)s$/, '');
    const separator = /(?:type|method|yop)$/.test(key) ? /[|,;]/ : '|';
    const filter = filters.get(key) ?? { name: tidy(name), values: [] };
    for (const each of value.split(separator).map(tidy)) if (each && !/^all$/i.test(each)) filter.values.push(each);
    if (filter.values.length > 0) filters.set(key, filter);
  }
  return filters;
}

export interface Period {
  /** None if the header does not say. */
  readonly months: readonly string[];
  /** Those in the middle of which it starts or ends. */
  readonly cutMonths: readonly string[];
}

export function periodOf(filters: Filters): Period {
  const first = boundOf(filters.get('begindate')?.values[0] ?? '', 'first');
  const last = boundOf(filters.get('enddate')?.values[0] ?? '', 'last');
  if (first === undefined || last === undefined) return { months: [], cutMonths: [] };
  // Vendors also write a month as its first day, or as its 28th.
  const cut = [first, last].filter((day) => Number(day.slice(8)) > 1 && Number(day.slice(8)) < 28);
  return { months: monthsBetween(first, last), cutMonths: cut.map((day) => day.slice(0, 7)) };
}

export function counter4(place: string): BadFileError {
  return new BadFileError(
    `${place}: it is a report of COUNTER 4 or earlier, which counts differently. Ask the vendor for release 5 or 5.1.`,
  );
}

export function withoutMonths(place: string): BadFileError {
  return new BadFileError(
    `${place}: it has totals for its whole period, and no counts by month. Ask for it again without Exclude_Monthly_Details.`,
  );
}

/** Refuses a header that shows a release or a report that Carrel does not load. */
export function checkHeader(place: string, { id, name, release }: Header): void {
  if (/^\D*[1-4]\b/.test(release) || /^(?:JR|BR|DB|PR|MR)\d/i.test(id)) throw counter4(place);
  if (release !== '' && releaseIn(release) === undefined)
    throw new BadFileError(`${place}: its Release is "${release}". Carrel reads releases 5 and 5.1.`);
  const report = reportNamed(id || name);
  if (report === undefined ? id === '' : REPORT_IDS.includes(report)) return;
  const what = report === undefined ? `its Report_ID is "${id}"` : `it is the item report ${report}`;
  throw new BadFileError(`${place}: ${what}, which Carrel does not load. It loads ${REPORT_IDS.join(', ')}.`);
}

function releaseIn(text: string): Release | undefined {
  const [match, minor = '0'] = /^\D*5(?:[.,]([01])(?:[.,]?\d)*)?$/.exec(text) ?? [];
  return match === undefined ? undefined : minor === '1' ? '5.1' : '5.0';
}

/** The id that a file's or a sheet's name holds, if it holds just one. */
function idInName(place: string): string | undefined {
  const name = place.replace(/^.*[\\/]/, '');
  const found = name.match(/(?<![a-z])[TDPI]R(?:[_ -]?[ABDJMP]\d(?!\d))?(?![a-z])/gi) ?? [];
  const [id, other] = new Set(found.flatMap((each) => reportNamed(each) ?? []));
  return other === undefined && id !== undefined && REPORT_IDS.includes(id) ? id : undefined;
}

/** Tells which report and release a header is of. `warn` hears of whatever had to be assumed. */
export function identify(
  place: string,
  header: Header,
  file: ReportFile,
  warn: (text: string) => void,
): { report: string; release: Release } {
  const asked = file.report === undefined ? undefined : reportNamed(file.report);
  const stated = reportNamed(header.id || header.name) ?? asked;
  const report = stated ?? idInName(place);
  if (report === undefined) {
    throw new BadFileError(
      `${place}: it has no Report_ID, and its columns cannot tell what use it leaves out. Load the file as the vendor ` +
        'gave it, or add a first row with the cells Report_ID and the id, such as TR_J1.',
    );
  }
  if (asked !== undefined && asked !== report) throw new BadFileError(`${place}: it is ${report}, and not ${asked}.`);
  if (stated === undefined) warn(`It has no Report_ID, and was read as ${report} because of its name.`);
  const release = releaseIn(header.release) ?? file.release ?? header.layout;
  if (release === undefined) warn('It has no Release, and was read as 5.0.');
  return { report, release: release ?? '5.0' };
}
