import type { DatabaseTraffic, IngestDone, IngestedFile } from '../../api/results.js';
import { counted, grouped } from '../../text/counts.js';
import { outcomesText } from './outcomes.js';
import { tableText } from './tables.js';

export function countIn(files: readonly IngestedFile[], ...states: IngestedFile['state'][]): number {
  return files.filter(({ state }) => states.includes(state)).length;
}

function filesText({ files, days }: IngestDone): string {
  const others = Object.entries({
    'read before': countIn(files, 'known'),
    empty: countIn(files, 'empty'),
    skipped: countIn(files, 'skipped', 'erased'),
    failed: countIn(files, 'failed'),
  })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `, ${grouped(count)} ${what}`);
  const span = days.length > 1 ? `${days[0]} to ${days.at(-1)}` : days[0];
  const published = span ? `Published ${counted(days.length, 'day')}: ${span}.` : 'No day changed.';
  return `${counted(countIn(files, 'read'), 'file')} read${others.join('')}. ${published}\n`;
}

function topDatabasesText(top: readonly DatabaseTraffic[]): string {
  const counts = ['served', 'searches', 'views', 'downloads'] as const;
  const rows = top.map((each) => [each.database, ...counts.map((name) => grouped(each[name]))]);
  return `Top databases on those days:\n${tableText(['database', ...counts], rows)}`;
}

/** What became of the files and the lines that a local lake has read. */
export function ingestSummary(result: IngestDone): string {
  const { added, totals, topDatabases } = result;
  return [
    filesText(result),
    totals && `The lake now holds:\n${outcomesText(totals)}`,
    added && outcomesText(added),
    topDatabases.length > 0 && topDatabasesText(topDatabases),
  ]
    .filter(Boolean)
    .join('\n');
}
