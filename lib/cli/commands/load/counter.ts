import type { LoadedCounter, LoadedReport } from '../../../api/load/counter.js';
import { monthRanges } from '../../../reference/counter/months.js';
import { counted } from '../../../text/counts.js';
import { printable } from '../../../text/printable.js';

function reportLines(loaded: LoadedReport): string[] {
  const { name, report, release, databases, months, partialMonths, unknownMonths, counts, totals } = loaded;
  const what = `${report} (release ${release})${databases.length > 0 ? ` of ${databases.join(', ')}` : ''}`;
  const use = Object.values(totals).some(Boolean) ? counted(counts, 'count') : 'no use';
  return [
    `${name}: ${what}, ${months.length > 0 ? `${monthRanges(months)}, ${use}` : 'no months'}.`,
    ...(partialMonths.length > 0 ? [`  Partial: ${monthRanges(partialMonths)}.`] : []),
    ...(unknownMonths.length > 0 ? [`  Not reported, so left as they were: ${monthRanges(unknownMonths)}.`] : []),
  ].map(printable);
}

export function counterLines({ reports, rows }: LoadedCounter): string[] {
  return [
    ...reports.flatMap(reportLines),
    `Loaded ${counted(rows, 'count')} from ${counted(reports.length, 'report')}.`,
  ];
}
