// Names visitors from a file on the caller's machine. Nothing of it is stored.
import { statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import type { Calendar } from '../base/calendar.js';
import { BadFileError, RefusedLogError } from '../base/errors.js';
import { formerPseudonymsOf } from '../lake/former-pseudonyms.js';
import { type LakeKey, normaliseUser } from '../lake/key.js';
import { pseudonymsOf } from '../lake/pseudonyms.js';
import { type AuditLine, auditFormatOf, auditReader, isAuditFile } from '../log/audit.js';
import { filled } from '../log/line-parser.js';
import { LineSplitter } from '../log/lines.js';
import { localLogs } from '../log/local-logs.js';
import { unpack } from '../log/unpack.js';
import { isAutomaticLogin } from '../pipeline/scan/visitors.js';
import { SEPARATORS } from '../reference/sheets/csv.js';
import { type FileOptions, gridsOf } from '../reference/sheets/grids.js';
import { JOIN_SPAN, LOGIN_LAG } from '../sessions/logins.js';
import { nameInBytes } from '../text/user-names.js';
import { findFiles, type LocalFile } from './log-files.js';

/** The visitors to name, and the time in which they were active. */
export interface Sought {
  readonly visitors: ReadonlySet<string>;
  readonly from: number;
  readonly to: number;
  readonly key: LakeKey;
  /** The zone of an audit file's times. */
  readonly calendar: Calendar;
}

/** Hands `take` the logins of each audit file that `file` is or holds, and returns whether there is such a file. */
async function readLogins(
  { path, bytes }: LocalFile,
  calendar: Calendar,
  take: (login: AuditLine) => void,
): Promise<boolean> {
  let isAudit = false;
  try {
    for await (const log of unpack(localLogs, { source: path, bytes }, tmpdir())) {
      if (!isAuditFile(log.head)) continue;
      isAudit = true;
      const read = auditReader(auditFormatOf(log.head), calendar);
      const splitter = new LineSplitter({
        overlong() {},
        line(block, start, end) {
          const line = read(block.latin1.slice(start, end));
          if (typeof line === 'object' && line.kind === 'login') take(line);
        },
      });
      for await (const part of log.bytes) splitter.push(part);
      splitter.end();
    }
  } catch (error) {
    if (!(error instanceof RefusedLogError)) throw error;
    // What is no log at all may still be a list of names.
    if (isAudit) throw new BadFileError(`${path}: ${error.message}`);
  }
  return isAudit;
}

/** The name of each sought visitor who is in a list of users, or who logged in by an audit file or a folder of them. */
export async function namesOf(
  path: string,
  options: FileOptions,
  { visitors, from, to, key, calendar }: Sought,
): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  const tryName = (name: string): void => {
    // A pseudonym that several names once shared stays unnamed, as a guess could accuse the wrong reader.
    for (const visitor of [...pseudonymsOf(name, key), ...formerPseudonymsOf(name, key).own])
      if (visitors.has(visitor) && !names.has(visitor)) names.set(visitor, name);
  };
  const usersBySession = new Map<string, Set<string>>();
  const tryLogin = ({ user, session, time }: AuditLine): void => {
    const name = filled(nameInBytes(Buffer.from(user, 'latin1')));
    if (normaliseUser(name) === '' || isAutomaticLogin(normaliseUser(name))) return;
    tryName(name);
    if (time < from - JOIN_SPAN || time > to + LOGIN_LAG) return;
    for (const visitor of [key.pseudonym('session', session), key.pseudonym('user', normaliseUser(session))]) {
      if (visitors.has(visitor))
        usersBySession.set(visitor, (usersBySession.get(visitor) ?? new Set()).add(normaliseUser(name)));
    }
  };

  let isAudit = false;
  for (const file of findFiles([path], [])) isAudit = (await readLogins(file, calendar, tryLogin)) || isAudit;
  // A session id under which several users logged in may be any of them.
  for (const [visitor, users] of usersBySession) names.set(visitor, [...users].join(' or '));
  if (isAudit) return names;

  if (statSync(path).isDirectory())
    throw new BadFileError(`${path}: it is a folder without an audit file. Name a list of users.`);
  // Every cell is tried as a name, so a bare list and a patron file both serve.
  for (const grid of await gridsOf(path, options, [SEPARATORS]))
    for await (const { cells } of grid.rows()) cells.filter(Boolean).forEach(tryName);
  return names;
}
