import type { LakeStatus } from '../../api/status.js';
import { type Coverage, dayRuns } from '../../lake/coverage.js';
import type { JoinCoverage } from '../../lake/join-coverage.js';
import { counted, grouped } from '../../text/counts.js';
import { printable } from '../../text/printable.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { outcomesText } from '../output/outcomes.js';
import { tableText } from '../output/tables.js';
import { print, warn } from '../output/terminal.js';
import { vendorsText } from '../output/vendor-months.js';

function coverageText({ feed, first, last, days, missing, low }: Coverage): string {
  const lows = low.map(({ day, lines, usual }) => `${day} (${grouped(lines)} lines, usually ${grouped(usual)})`);
  return [
    `${printable(feed)}: ${counted(days, 'day')} covered, from ${first} to ${last}.\n`,
    missing.length > 0 ? `  ${counted(missing.length, 'day')} missing: ${dayRuns(missing).join(', ')}\n` : '',
    low.length > 0 ? `  ${counted(low.length, 'day')} far below the usual volume: ${lows.join(', ')}\n` : '',
  ].join('');
}

function joinText({ feed, sessionIds, joined, share, daysWithoutAudit: days }: JoinCoverage): string {
  // Rounded down, so that 100% means all of them.
  const found =
    share === null
      ? 'no request needs the audit log for its user'
      : `${Math.floor(100 * share)}% of session ids found a user in the audit log (${grouped(joined)} of ${grouped(sessionIds)})`;
  const lacking =
    days.length > 0 ? `  ${counted(days.length, 'day')} without an audit file: ${dayRuns(days).join(', ')}\n` : '';
  return `${printable(feed)}: ${found}.\n${lacking}`;
}

function statusText({ totals, files, days, feeds, audit, vendors }: LakeStatus): string {
  const rows = files.map(({ name, feed, state, lines, malformed, error, note, malformed_lines: [first] }) => [
    name,
    feed,
    state,
    grouped(lines),
    grouped(malformed),
    error ?? note ?? (first ? `line ${first.line}: ${first.reason}` : null),
  ]);
  const span = days.length > 0 ? `, from ${days[0]} to ${days.at(-1)}` : '';
  const table = files.length > 0 ? `${tableText(['file', 'feed', 'state', 'lines', 'malformed', 'note'], rows)}\n` : '';
  return `${table}${counted(files.length, 'file')} and ${counted(days.length, 'day')}${span}.\n${[...feeds.map(coverageText), ...audit.map(joinText)].join('')}\n${outcomesText(totals)}${vendorsText(vendors ?? [])}`;
}

export async function statusCommand(flags: LakeFlags & { readonly json?: boolean }): Promise<number> {
  const status = await lakeOf(flags).status();
  const { totals, files, feeds, audit, vendors, daysToRebuild, warnings } = status;
  await print(
    flags.json
      ? `${JSON.stringify({ totals, files, feeds, audit, vendors, daysToRebuild, warnings }, null, 2)}\n`
      : statusText(status),
  );
  for (const warning of warnings) warn(warning);
  return 0;
}
