import { addressDirectives } from './client.js';
import { Column, columnsOf } from './column.js';
import { largestGroup, type Row } from './rows.js';
import { isOneName, likelyUsers } from './user.js';
import { isAgent, isOpaque } from './values.js';

const SESSION = '%{ezproxy-session}i';
const REFERRER = '%{Referer}i';
const AGENT = '%{User-Agent}i';
/** Marks a column that holds a further word of the name before it, and so has no directive of its own. */
const PART_OF_NAME = '';

/** The readings of some rows that have the same fields before their request. */
export interface Layout {
  /** One format, unless the values leave a doubt that would change the counts. */
  readonly formats: readonly string[];
  /** A description of each column before the request, without its values. */
  readonly columns: readonly string[];
  /** Whether a field that is empty in every row may yet turn out to be the user, the session or the agent. */
  readonly isSilent: boolean;
}

const mayBeUser = ({ kind }: Column): boolean => ['words', 'numbers', 'e-mail addresses', 'session ids'].includes(kind);

/** Works out each column's role from its values, and from its place only where they say nothing. */
class Roles {
  readonly directives = new Map<Column, string>();
  /** More than one, if the values do not settle which is the user. */
  users: readonly Column[] = [];
  /** The head's columns that may identify a reader: those after the client's, or else all. */
  private slots: readonly Column[];

  constructor(
    private readonly head: readonly Column[],
    private readonly tail: readonly Column[],
    private readonly requestedHosts: Column,
  ) {
    this.slots = head;
    this.findClientAndHost();
    this.findSession();
    this.findUser();
    this.findHeaders();
  }

  has(directive: string): boolean {
    return [...this.directives].some(([column, given]) => given === directive && column.kind !== 'empty');
  }

  private free(columns: readonly Column[]): Column[] {
    return columns.filter((column) => !this.directives.has(column));
  }

  private findClientAndHost(): void {
    const { head, tail, directives, requestedHosts } = this;
    const hosts = head.filter(({ kind }) => kind === 'host names');
    const addresses = head.filter(({ kind }) => kind === 'addresses');
    const [first] = head;
    // Without addresses, the client is the most varied host name, or else a hash or the like in the usual place of %h.
    const isMasked = first && head.length >= 3 && first.kind !== 'e-mail addresses';
    const mostVaried = hosts.toReversed().sort((a, b) => b.distinct.length - a.distinct.length)[0];
    const peer =
      addresses.at(-1) ?? (hosts.length > 1 ? mostVaried : hosts[0] === first || isMasked ? first : undefined);
    const trailing = tail.filter(({ kind }) => kind === 'addresses');
    if (peer) {
      const readers = [...head, ...tail].filter((column) => mayBeUser(column) || column.kind === 'user agents');
      const others = [...trailing, ...addresses.filter((column) => column !== peer)];
      for (const [column, directive] of addressDirectives(peer, others, { readers, requestedHosts }))
        directives.set(column, directive);
      const before = head.slice(0, head.indexOf(peer));
      if (before.length === 1 && first?.kind === 'empty' && others.length === 0)
        directives.set(first, '%{X-Forwarded-For}i');
      // A name before the address is a user's only if no field follows the address. A number there is a port.
      this.slots =
        peer === head.at(-1) ? before.filter(({ kind }) => kind !== 'numbers') : head.slice(before.length + 1);
    } else if (trailing[0]) directives.set(trailing[0], '%h');
    const [server] = this.free(hosts);
    if (server) directives.set(server, '%v');
    this.slots = this.free(this.slots);
  }

  private findSession(): void {
    const { slots, tail, directives } = this;
    const ids = [...slots, ...tail].filter((column) => column.kind === 'session ids' && !this.isOfEachRequest(column));
    // Nobody runs identd, so a long id in the ident's place is EZproxy's session id, whatever its alphabet.
    const inIdentPlace =
      slots.length === 2 && slots[0]?.mostly(isOpaque) && !this.isOfEachRequest(slots[0]) ? slots[0] : undefined;
    const [session = inIdentPlace] = ids.toSorted((a, b) => b.distinct.length - a.distinct.length);
    if (!session) return;
    directives.set(session, SESSION);
    // Under Option LogSession, %u repeats the session id.
    for (const copy of ids) if (copy !== session && copy.equals(session)) directives.set(copy, '%l');
  }

  /** Whether a column has another value on nearly every line of the same few clients, as a request's id or duration has. */
  private isOfEachRequest(column: Column): boolean {
    const clients = Math.max(...[...this.directives.keys()].map(({ distinct }) => distinct.length), 1);
    const isUsualPlace = column === this.slots.at(-1) || column.mostly(({ length }) => length === 15);
    return (
      !isUsualPlace &&
      column.filled >= 20 &&
      column.distinct.length > column.filled * 0.95 &&
      clients <= column.filled / 4
    );
  }

  private findUser(): void {
    const { slots, directives } = this;
    const candidates = this.free(slots).filter((column) => mayBeUser(column) && !this.isOfEachRequest(column));
    const areLast = candidates.every((column, index) => column === slots[slots.length - candidates.length + index]);
    if (areLast && isOneName(candidates, slots.length > candidates.length)) {
      this.users = candidates.slice(0, 1);
      for (const word of candidates.slice(1)) directives.set(word, PART_OF_NAME);
    } else this.users = likelyUsers(candidates);
    const mailed = this.free(this.tail).filter(
      ({ kind, filled, values }) => kind === 'e-mail addresses' && filled > values.length / 2,
    );
    const silent = this.free(slots).filter(({ kind }) => kind === 'empty');
    if (this.users.length === 0) this.users = [...silent.slice(-1), ...mailed.slice(0, 1)].slice(-1);
    const [ident, user] = slots;
    if (ident && silent.includes(ident) && user === this.users[0] && !this.has(SESSION)) directives.set(ident, SESSION);
    const groups = this.free(slots).find(({ kind }) => kind === 'groups');
    if (groups) directives.set(groups, '%{ezproxy-groups}i');
  }

  private findHeaders(): void {
    const { directives } = this;
    const tail = this.free(this.tail).filter((column) => !this.users.includes(column));
    const [first] = tail;
    const referrer =
      tail.find(({ kind }) => kind === 'URLs') ?? (first?.isQuoted && first.kind === 'empty' ? first : undefined);
    if (referrer) directives.set(referrer, REFERRER);
    const next = referrer && tail[tail.indexOf(referrer) + 1];
    const agent =
      tail.find(({ distinct }) => distinct.some((value) => value.startsWith('Mozilla/'))) ??
      tail.find(({ kind }) => kind === 'user agents') ??
      (next?.isQuoted && (next.kind === 'empty' || next.distinct.some(isAgent)) ? next : undefined);
    if (agent && agent !== referrer) directives.set(agent, AGENT);
  }
}

function formatOf(
  row: Row,
  head: readonly Column[],
  tail: readonly Column[],
  directives: ReadonlyMap<Column, string>,
): string {
  const spell = (column: Column, unused: string): string => {
    const directive = directives.get(column) ?? unused;
    return column.isQuoted && directive !== PART_OF_NAME ? `"${directive}"` : directive;
  };
  const before = head.map((column) => spell(column, column.isQuoted ? '%{Other}i' : '%l'));
  before.splice(row.timeAt, 0, row.time);
  const after = tail.map((column) => spell(column, '%{Other}i'));
  // An agent without quotes has spaces, and takes the rest of the line.
  if (after.includes(AGENT) && row.separator === ' ') after.length = after.indexOf(AGENT) + 1;
  // Trailing header fields are optional, so the combined layout also reads the common one.
  if (tail.length === 0) after.push(`"${REFERRER}"`, `"${AGENT}"`);
  const fields = [...before.filter((field) => field !== PART_OF_NAME), '"%r"', '%s', '%b', ...after];
  const format = fields.join(row.separator === ' ' ? ' ' : '\\t');
  return row.isQuoted ? `"${format}"` : format;
}

/** The columns after the size. Rows that have fewer or more of them than most do count as empty there. */
function tailColumns(rows: readonly Row[]): Column[] {
  // The words of an agent without quotes are one field.
  const tails = rows.map(({ tail }) =>
    tail.slice(0, tail.findIndex((field) => field.startsWith('Mozilla/')) + 1 || undefined),
  );
  const width =
    largestGroup(
      tails.filter(({ length }) => length > 0),
      ({ length }) => length,
    )[0]?.length ?? 0;
  const usual = tails.find(({ length }) => length === width) ?? [];
  const blank = usual.map((field) => (field.startsWith('"') ? '"-"' : '-'));
  return columnsOf(
    tails.map((tail) => (tail.length === width ? tail : blank)),
    width,
  );
}

export function layoutOf(rows: readonly Row[]): Layout {
  const first = rows[0] as Row;
  const head = columnsOf(
    rows.map((row) => row.head),
    first.head.length,
  );
  const tail = tailColumns(rows);
  const roles = new Roles(head, tail, new Column(rows.map(({ request }) => /:\/\/([^/:]+)/.exec(request)?.[1] ?? '')));
  const readings =
    roles.users.length > 0 ? roles.users.map((user) => new Map(roles.directives).set(user, '%u')) : [roles.directives];
  const knowsReaders = roles.has(SESSION) || roles.users.some(({ distinct }) => distinct.length >= 10);
  const isEmpty = ({ kind }: Column): boolean => kind === 'empty';
  return {
    formats: readings.map((directives) => formatOf(first, head, tail, directives)),
    columns: head.map((column, place) => `field ${place + (place < first.timeAt ? 1 : 2)}: ${column.describe()}`),
    isSilent: (head.some(isEmpty) && !knowsReaders) || (tail.some(isEmpty) && !roles.has(AGENT)),
  };
}
