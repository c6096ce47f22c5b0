// What a lake keeps of audit files. They have ledgers and fragments as any log has, under lineages of their own.
import { addDays } from '../base/calendar.js';
import type { Column } from '../duckdb/column.js';
import { JOIN_DAYS } from '../sessions/logins.js';
import type { Erasures } from './erasures.js';
import { column, requestsColumn } from './tables.js';

const LINEAGE_PREFIX = 'audit-';

export const auditLineage = (opening: string): string => LINEAGE_PREFIX + opening;
export const isAuditLineage = (lineage: string): boolean => lineage.startsWith(LINEAGE_PREFIX);
export const isAuditFragment = (key: string): boolean => isAuditLineage(key.slice(key.lastIndexOf('/') + 1));

/** An audit file's fragment has a row for each login, failed login and change of address, and nothing of other events. */
export const auditFragmentColumns: readonly Column[] = [
  requestsColumn('feed'),
  column('ts', 'TIMESTAMP', 'When it happened, in UTC.'),
  column('event', 'VARCHAR', 'login, failure or move.'),
  column('visitor', 'VARCHAR', "The user's pseudonym."),
  column('session', 'VARCHAR', "The session id's pseudonym."),
  column('session_as_user', 'VARCHAR', 'The pseudonym that the id has where a format reads it as %u.'),
  column('network', 'VARCHAR', "A pseudonym of the address's network, which differs from user to user."),
];

/** An erased day keeps its logins for as long as the days that stay need them. */
export function areLoginsErased(day: string, { before }: Erasures): boolean {
  return before !== undefined && day < addDays(before, -JOIN_DAYS);
}
