import { BadFileError } from '../../../base/errors.js';
import { grouped } from '../../../text/counts.js';
import { CellError } from '../../sheets/amounts.js';
import { tidy } from '../../sheets/csv.js';
import { ExceptionsError, exceptionsIn, NO_USE, NOT_READY, TOO_OLD } from '../exceptions.js';
import { fieldsOf, listOf, textOf } from '../fields.js';
import { checkHeader, filtersOf, type Header, periodOf, withoutMonths } from '../header.js';
import type { ReportFile } from '../report.js';
import { linesOfItem, pairsOf, SeveralMonths } from './json-items.js';
import { streamJson } from './json-stream.js';
import type { Source } from './lines.js';

function headerOf(fields: ReadonlyMap<string, unknown>): Header {
  const text = (key: string): string => tidy(textOf(fields.get(key))).slice(0, 100);
  const filters = fields.get('reportfilters');
  return {
    id: text('reportid'),
    name: text('reportname'),
    release: text('release'),
    created: text('created'),
    filters: filtersOf([
      ...pairsOf(filters),
      ...pairsOf(fields.get('reportattributes')).filter(([name]) => /^granularity$/i.test(name)),
    ]),
    exceptions: [],
    layout: filters == null ? undefined : Array.isArray(filters) ? '5.0' : '5.1',
  };
}

/** The members of a report's root, which may be wrapped in `body` or in a list. */
function rootOf(document: unknown): Map<string, unknown> {
  const fields = fieldsOf(listOf(document)[0]);
  return fields.has('body') ? rootOf(fields.get('body')) : fields;
}

export function jsonReport(place: string, file: ReportFile): Source {
  const read: Source['read'] = async (add) => {
    let [items, headers] = [0, 0];
    let stated: unknown;
    const document = await streamJson(place, file, {
      header(value) {
        if (++headers > 1) throw new BadFileError(`${place}: it holds several reports. Give each a file of its own.`);
        stated = value;
        checkHeader(place, headerOf(fieldsOf(value)));
      },
      item(value) {
        items++;
        try {
          for (const line of linesOfItem(value)) add(line);
        } catch (error) {
          if (error instanceof SeveralMonths) throw withoutMonths(place);
          if (!(error instanceof CellError)) throw error;
          throw new BadFileError(`${place}, item ${grouped(items)}: ${error.message} Ask the vendor to correct it.`);
        }
      },
    });
    const root = rootOf(document);
    const header = { ...headerOf(new Map([...root, ...fieldsOf(stated)])), exceptions: exceptionsIn(document) };
    // The stream takes the items out of their list, so whatever is left there was not read.
    if (listOf(root.get('reportitems')).some(Boolean))
      throw new BadFileError(`${place}: its Report_Items are not a list of items. Ask the vendor to correct it.`);
    if (stated === undefined && items === 0) {
      if (header.exceptions.length === 0)
        throw new BadFileError(`${place}: it is JSON without a Report_Header, so it is no COUNTER 5 report.`);
      // A bare exception can speak for some months only to whoever knows which were asked for.
      const isOfMonths = header.exceptions.some(({ code }) => [NO_USE, NOT_READY, TOO_OLD].includes(code));
      if (!isOfMonths || !file.months) throw new ExceptionsError(place, header.exceptions);
    }
    // In 5.1 the total of a whole period stands under its first month.
    const isTotal = /^total/i.test(header.filters.get('granularity')?.values[0] ?? '');
    if (isTotal && items > 0 && periodOf(header.filters).months.length !== 1) throw withoutMonths(place);
    checkHeader(place, header);
    return header;
  };
  return { place, read };
}
