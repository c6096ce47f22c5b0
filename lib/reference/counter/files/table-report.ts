import { BadFileError } from '../../../base/errors.js';
import { grouped } from '../../../text/counts.js';
import type { Grid } from '../../sheets/grids.js';
import { checkHeader, periodOf } from '../header.js';
import { LIMITS, tooLarge } from '../limits.js';
import type { Source } from './lines.js';
import { columnsOf, type Head } from './table-head.js';
import { RowReader } from './table-rows.js';

/** `endsWithLine` tells whether a text file's last line is complete. */
export function tableReport(place: string, grid: Grid, { header, headings }: Head, endsWithLine: boolean): Source {
  const read: Source['read'] = async (add, warn) => {
    checkHeader(place, header);
    if (!headings) {
      if (header.exceptions.length > 0) return header;
      throw new BadFileError(`${place}: it is cut off before its headings, which have Metric_Type. Download it again.`);
    }
    const columns = columnsOf(grid.place, header, headings);
    const months = columns.months.map(([month]) => month);
    const lacksMonths = periodOf(header.filters).months.some((month) => !months.includes(month));
    const reader = new RowReader(grid, headings, columns, lacksMonths);
    for await (const row of grid.rows()) {
      if (row.number > LIMITS.rows) throw tooLarge(place, `${grouped(LIMITS.rows)} rows`);
      const line = row.number > headings.number ? reader.lineOf(row) : undefined;
      if (line) add(line);
    }
    for (const warning of reader.finish(endsWithLine)) warn(warning);
    return { ...header, columns: months };
  };
  return { place, read };
}
