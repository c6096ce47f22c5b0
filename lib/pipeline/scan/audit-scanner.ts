import ipaddr from 'ipaddr.js';
import type { Calendar } from '../../base/calendar.js';
import { RefusedLogError } from '../../base/errors.js';
import { memo } from '../../base/memo.js';
import { feedNamed } from '../../config/config.js';
import type { Erasures } from '../../lake/erasures.js';
import { formerPseudonymsOfLine } from '../../lake/former-pseudonyms.js';
import { type LakeKey, normaliseUser } from '../../lake/key.js';
import { type FragmentSpan, MAX_LISTED_LINES, type MalformedLine } from '../../lake/ledger.js';
import { type Address, networkFilter, parseAddress } from '../../log/addresses.js';
import { type AuditEventKind, type AuditLine, auditReader } from '../../log/audit.js';
import type { Block } from '../../log/block.js';
import { limits, TOO_MANY_DAYS } from '../../log/limits.js';
import { filled } from '../../log/line-parser.js';
import type { LineSink } from '../../log/lines.js';
import { nameInBytes } from '../../text/user-names.js';
import type { AuditEvent } from '../audit-events.js';
import { logCalendarOf } from '../log-calendar.js';
import type { ChunkJob } from '../messages.js';
import type { Services } from '../services.js';
import { isAutomaticLogin, type Pseudonyms, pseudonymAt } from './visitors.js';

/** One day of an audit file. `lines` counts the events of every kind, and `events` holds those that are stored. */
export interface AuditDay extends FragmentSpan {
  first: number;
  last: number;
  lines: number;
  readonly events: AuditEvent[];
}

/** The network of an address: its /24, or its /48 in IPv6. */
function networkOf(address: Address): string {
  const bytes = address.toByteArray();
  const kept = address.kind() === 'ipv4' ? 3 : 6;
  return ipaddr.fromByteArray(bytes.map((byte, at) => (at < kept ? byte : 0))).toString();
}

function pseudonymsOfUser(latin1: string, key: LakeKey): Pseudonyms | null {
  const bytes = Buffer.from(latin1, 'latin1');
  const logged = filled(nameInBytes(bytes));
  const name = normaliseUser(logged);
  if (name === '' || isAutomaticLogin(name)) return null;
  const formerPseudonyms = formerPseudonymsOfLine(logged, bytes.toString(), key);
  return { pseudonym: key.pseudonym('user', name), formerPseudonyms };
}

/** Reads a chunk of an audit file into pseudonymised events, by day. */
export class AuditScanner implements LineSink {
  lines = 0;
  malformed = 0;
  readonly listed: MalformedLine[] = [];
  readonly days = new Map<string, AuditDay>();
  private readonly read: ReturnType<typeof auditReader>;
  private readonly userOf: (latin1: string) => Pseudonyms | null;
  private readonly isOnCampus: (address: Address) => boolean;
  private readonly key: LakeKey;
  private readonly calendar: Calendar;

  constructor(
    private readonly job: ChunkJob,
    private readonly erasures: Erasures,
    services: Services,
  ) {
    this.key = services.key;
    this.calendar = services.calendar;
    this.read = auditReader(job.format, logCalendarOf(job.feed, services));
    this.userOf = memo((latin1) => pseudonymsOfUser(latin1, services.key));
    this.isOnCampus = networkFilter(feedNamed(services.config, job.feed).campus);
  }

  overlong(number: number): void {
    this.reject(number, 'longer than 1 MiB');
  }

  line(block: Block, start: number, end: number, number: number): void {
    const line = this.read(block.latin1.slice(start, end));
    if (line === 'header') return;
    if (!line) this.reject(number, 'no time such as 2024-03-12 09:15:00');
    else if (line.time > this.job.notAfter) this.reject(number, 'dated more than two days after its upload');
    else {
      const { events } = this.countLineAt(line.time);
      const event = line.kind && this.eventOf(line.kind, line);
      if (event) events.push(event);
    }
  }

  private reject(line: number, reason: string): void {
    this.lines++;
    if (this.malformed++ < MAX_LISTED_LINES) this.listed.push({ line, reason });
  }

  /** A login that names nobody is kept, as it ends the hold of an earlier user on its session id. */
  private eventOf(event: AuditEventKind, line: AuditLine): AuditEvent | undefined {
    const { key } = this;
    const user = this.userOf(line.user);
    const session = event === 'login' ? filled(line.session) : '';
    if (!user && session === '') return undefined;
    const address = event === 'failure' ? undefined : parseAddress(line.address);
    // A campus has many networks, and a reader who crosses it has not left it.
    const network = address && (this.isOnCampus(address) ? 'campus' : networkOf(address));
    return {
      feed: this.job.feed,
      time: line.time,
      event,
      visitor: user && pseudonymAt(line.time, user, this.erasures),
      session: session === '' ? null : key.pseudonym('session', session),
      session_as_user: session === '' ? null : key.pseudonym('user', normaliseUser(session)),
      network: user && network ? key.id('network', `${user.pseudonym} ${network}`) : null,
    };
  }

  private countLineAt(time: number): AuditDay {
    const { day } = this.calendar.spanAt(time);
    const own = this.days.get(day) ?? { day, first: time, last: time, lines: 0, events: [] };
    if (this.days.set(day, own).size > limits.days) throw new RefusedLogError(TOO_MANY_DAYS);
    own.first = Math.min(own.first, time);
    own.last = Math.max(own.last, time);
    own.lines++;
    this.lines++;
    return own;
  }
}
