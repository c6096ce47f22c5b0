import { datedOutcomes } from '../../lake/days.js';
import type { Totals } from '../../lake/status.js';
import { grouped } from '../../text/counts.js';
import { tableText } from './tables.js';

/** The six outcomes, and their sum. */
export function outcomesText(totals: Totals): string {
  const rows = (['malformed', ...datedOutcomes, 'lines'] as const).map((name) => [
    name === 'lines' ? 'all' : name,
    grouped(totals[name]),
    totals.lines > 0 ? `${((100 * totals[name]) / totals.lines).toFixed(1)}%` : null,
  ]);
  return tableText(['outcome', 'lines', 'share'], rows);
}
