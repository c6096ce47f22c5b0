// EZproxy's audit file: one event a line, in cells that tabs separate. docs/audit.md describes it.
import { type Calendar, isDay } from '../base/calendar.js';
import { RefusedLogError } from '../base/errors.js';

/** The events that Carrel uses. A `move` is a session's change of address. */
export type AuditEventKind = 'login' | 'failure' | 'move';

/** What Carrel reads of a line. It never reads `Other`, which is free text. A missing cell is ''. */
export interface AuditLine {
  readonly time: number;
  /** Null for an event of no use here, such as a logout. */
  readonly kind: AuditEventKind | null;
  readonly address: string;
  /** As Latin-1, so that it still has the logged bytes. On a failed login it can be a password. */
  readonly user: string;
  readonly session: string;
}

const FORMAT_PREFIX = 'audit\t';
const USUAL_COLUMNS = ['date/time', 'event', 'ip', 'username', 'session', 'other'];
const NEEDED_COLUMNS = ['Date/Time', 'Event', 'Username', 'Session'];

const loggedTime = /^(\d{4}-\d\d-\d\d)[ T]((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(?:\.\d+)? ?(Z|[+-]\d\d:?\d\d)?$/;
const eventStart =
  /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\t(?:Login|Logout|System|Session|Info|UsageLimit|Unauthorized|Block)/;

const cellsOf = (line: string): string[] => line.split('\t').map((cell) => cell.replace(/^ +|[ \r]+$/g, ''));

/** The names of a header's columns in lower case, or `undefined` for any other line. */
function headerIn(cells: readonly string[]): string[] | undefined {
  const names = cells.map((cell) => cell.toLowerCase()).filter((name, at) => name !== '' || at < cells.length - 1);
  return names.includes('date/time') && names.includes('event') ? names : undefined;
}

const firstLineOf = (head: Buffer): string => /[^\s][^\r\n]*/.exec(head.toString('utf8', 0, 4096))?.[0] ?? '';

/** An audit file is told by how it starts, since it is named by its date alone, as an access log may be. */
export function isAuditFile(head: Buffer): boolean {
  const line = firstLineOf(head);
  return eventStart.test(line) || headerIn(cellsOf(line)) !== undefined;
}

/** What stands for an audit file's format: the names of its columns. Throws `RefusedLogError` if it lacks one that is needed. */
export function auditFormatOf(head: Buffer): string {
  const columns = headerIn(cellsOf(firstLineOf(head))) ?? USUAL_COLUMNS;
  const missing = NEEDED_COLUMNS.filter((name) => !columns.includes(name.toLowerCase()));
  if (missing.length > 0) {
    throw new RefusedLogError(`It is an audit file without the column ${missing.join(' or ')}, so it names nobody.`);
  }
  return FORMAT_PREFIX + columns.join('\t');
}

export const isAuditFormat = (format: string): boolean => format.startsWith(FORMAT_PREFIX);

function kindOf(event: string): AuditEventKind | null {
  if (/^login\.success/i.test(event)) return 'login';
  if (/^login\.(?:failure|denied)/i.test(event)) return 'failure';
  return /^session\.ipchange/i.test(event) ? 'move' : null;
}

function timeOf(text: string, calendar: Calendar): number | undefined {
  const [, day, clock, offset] = loggedTime.exec(text) ?? [];
  if (day === undefined || !isDay(day)) return undefined;
  const time = Date.parse(`${day}T${clock}${offset ?? 'Z'}`);
  if (Number.isNaN(time)) return undefined;
  return offset === undefined ? calendar.instantOf(time) : time;
}

/**
 * Makes a reader for the lines of an audit file, as Latin-1. It returns `header` for a header, and `undefined` for a line
 * without a time. `calendar` is that of the times which have no offset.
 */
export function auditReader(format: string, calendar: Calendar): (line: string) => AuditLine | 'header' | undefined {
  const columns = format.slice(FORMAT_PREFIX.length).split('\t');
  return (line) => {
    const cells = cellsOf(line);
    const cell = (name: string): string => cells[columns.indexOf(name)] ?? '';
    const time = timeOf(cell('date/time'), calendar);
    if (time !== undefined) {
      return {
        time,
        kind: kindOf(cell('event')),
        address: cell('ip'),
        user: cell('username'),
        session: cell('session'),
      };
    }
    const header = headerIn(cells);
    if (header && header.join() !== columns.join()) {
      throw new RefusedLogError('It joins audit files that have different columns. Add them one by one.');
    }
    return header && 'header';
  };
}
