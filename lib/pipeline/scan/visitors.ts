import type { Feed } from '../../config/config.js';
import { type Erasures, keptOutUntil } from '../../lake/erasures.js';
import { formerPseudonymsOfLine } from '../../lake/former-pseudonyms.js';
import { type LakeKey, normaliseUser, type VisitorKind } from '../../lake/key.js';
import { type Address, networkFilter, parseAddress, plainIpv4 } from '../../log/addresses.js';
import { isSessionId } from '../../log/detect/values.js';
import { type LogFormat, Role, Shape } from '../../log/format.js';
import { filled, type LineParser } from '../../log/line-parser.js';
import { SpanMemo } from '../../log/span-memo.js';
import { nameInBytes } from '../../text/user-names.js';
import { ALWAYS, anchorOf, NO_ANCHOR } from '../../url/scrub-precheck.js';
import { spellingsOf } from '../../url/spellings.js';

/** What Carrel needs of a user, a session id or an address, worked out once for each. */
interface Identity {
  readonly kind: VisitorKind;
  readonly value: string;
  readonly spellings: readonly string[];
  readonly anchor: number;
  readonly excluded: boolean;
  readonly onCampus: boolean | null;
  readonly formerPseudonyms: readonly string[];
  /** Whether it is a user whose name has the shape of a session id. */
  readonly isLikeSession: boolean;
  pseudonym: string | undefined;
}

/** EZproxy logs such a name for everyone whom it lets in by address. */
export const isAutomaticLogin = (name: string): boolean => /^auto(?:-[\d.:a-f]+)?$/.test(name);

export interface Pseudonyms {
  readonly pseudonym: string;
  /** Those that an earlier release gave the user. Their tombstones still hold. */
  readonly formerPseudonyms: readonly string[];
}

/** A line that a former pseudonym's tombstone covers gets that pseudonym, and so is erased before it is stored. */
export function pseudonymAt(time: number, { pseudonym, formerPseudonyms }: Pseudonyms, erasures: Erasures): string {
  for (const former of formerPseudonyms) {
    const until = keptOutUntil(former, erasures);
    if (until !== undefined && time <= Date.parse(until)) return former;
  }
  return pseudonym;
}

/** Who is behind a line. */
export interface Visitor extends Pseudonyms {
  readonly kind: VisitorKind;
  readonly excluded: boolean;
  readonly onCampus: boolean | null;
  /** The client's address, or '' if the line has none. It is never stored. */
  readonly address: string;
  /** Whether the user has the shape of a session id, and the line has no other session id. */
  readonly hasSessionAsUser: boolean;
  /** The spellings of the line's own user, address and session id, for scrubbing. They are never stored. */
  readonly own: readonly string[];
  /** What the scrub precheck looks for in place of the user, the session id and the address. */
  readonly userAnchor: number;
  readonly sessionAnchor: number;
  readonly addressAnchor: number;
}

const NONE: readonly string[] = [];

// A visitor's lines come close together, so few need be remembered, and a small table is quicker to search.
const MOST_AT_ONCE = 8192;

const identifying: ReadonlySet<Role> = new Set([Role.User, Role.Session, Role.Address, Role.Forwarded]);

/** The first and the last of the fields that identify a visitor, if they stand together, as they usually do. */
function adjacentIdentifiers({ fields }: LogFormat): readonly [Role, Role] | undefined {
  const roles = fields.map(({ role }) => role);
  const own = [...new Set(roles.filter((role) => identifying.has(role)))];
  const [first, last] = [own[0], own.at(-1)];
  if (first === undefined || last === undefined) return undefined;
  const between = fields.slice(roles.indexOf(first), roles.indexOf(last));
  const together = between.every(({ role, shape }) => identifying.has(role) || shape === Shape.Word);
  return together ? [first, last] : undefined;
}

/** Tells who is behind a line. */
export class Visitors {
  private readonly byAddressOnly: boolean;
  private readonly users: SpanMemo<Identity | null>;
  private readonly addresses: SpanMemo<Identity>;
  private readonly sessions = new SpanMemo(
    (id) => (filled(id) === '' ? null : identity('session', id, spellingsOf(id), false, null)),
    MOST_AT_ONCE,
  );
  private current: { readonly layout: string; readonly memo: SpanMemo<Visitor>; parser: LineParser } | undefined;

  constructor(
    feed: Feed,
    private readonly key: LakeKey,
  ) {
    const excludedUsers = new Set(feed.exclude.users.map(normaliseUser));
    const isExcluded = networkFilter(feed.exclude.networks);
    const isOnCampus = networkFilter(feed.campus);
    this.byAddressOnly = feed.profile === 'collection';
    this.users = new SpanMemo((asUtf8, block, start, end) => {
      const logged = asUtf8.includes('\ufffd') ? nameInBytes(block.bytes.subarray(start, end)) : asUtf8;
      const name = normaliseUser(filled(logged));
      const excluded = excludedUsers.has(name);
      if (name === '' || (isAutomaticLogin(name) && !excluded)) return null;
      const spellings = [...new Set([name, logged.trim().toLowerCase()])].flatMap(spellingsOf);
      const former = this.byAddressOnly ? NONE : formerPseudonymsOfLine(logged, asUtf8, key);
      return identity('user', name, [...new Set(spellings)], excluded, null, former, isSessionId(logged));
    });
    this.addresses = new SpanMemo((logged) => {
      const { client, value, spellings } = clientOf(logged === 'unknown' ? '' : filled(logged));
      const onCampus = client !== undefined && feed.campus.length > 0 ? isOnCampus(client) : null;
      return identity('address', value, spellings, client !== undefined && isExcluded(client), onCampus);
    });
  }

  /**
   * Returns a function that finds the visitor of the line that `parser` last read. Where the format has the identifying
   * fields side by side, one look-up of their bytes does that.
   */
  finderFor(format: LogFormat, parser: LineParser): () => Visitor {
    const adjacent = adjacentIdentifiers(format);
    if (!adjacent) return () => this.identify(parser);
    const layout = JSON.stringify(format);
    if (this.current?.layout !== layout) {
      this.current = { layout, parser, memo: new SpanMemo((): Visitor => this.identify(current.parser), MOST_AT_ONCE) };
    }
    const { current } = this;
    const [first, last] = [parser.span(adjacent[0]), parser.span(adjacent[1])];
    return () => {
      current.parser = parser;
      return current.memo.get(parser.block, first.start, last.end);
    };
  }

  /** The pseudonyms of a line's visitor, if that is a user or a session. It reads no address: bots have many. */
  signedIn(parser: LineParser): Pseudonyms | null {
    const who = this.byAddressOnly
      ? null
      : (parser.recall(Role.User, this.users) ?? parser.recall(Role.Session, this.sessions));
    return who && { pseudonym: this.pseudonymOf(who), formerPseudonyms: who.formerPseudonyms };
  }

  isOwnAddress(host: string, parser: LineParser): boolean {
    const address = parseAddress(host)?.toString() ?? host;
    return [Role.Address, Role.Forwarded].some((role) =>
      parser.recall(role, this.addresses).spellings.includes(address),
    );
  }

  private identify(parser: LineParser): Visitor {
    const user = parser.recall(Role.User, this.users);
    const session = parser.recall(Role.Session, this.sessions);
    const peer = parser.recall(Role.Address, this.addresses);
    const forwarded = parser.has(Role.Forwarded) ? parser.recall(Role.Forwarded, this.addresses) : peer;
    const address = forwarded.value === '' ? peer : forwarded;
    const who = this.byAddressOnly ? address : (user ?? session ?? address);
    return {
      pseudonym: this.pseudonymOf(who),
      formerPseudonyms: who.formerPseudonyms,
      kind: who.kind,
      excluded: address.excluded || user?.excluded === true,
      onCampus: address.onCampus,
      address: address.value,
      hasSessionAsUser: user?.isLikeSession === true && (!session || session.value.toLowerCase() === user.value),
      userAnchor: user?.anchor ?? NO_ANCHOR,
      sessionAnchor: session?.anchor ?? NO_ANCHOR,
      addressAnchor: address === peer || peer.anchor === NO_ANCHOR ? address.anchor : ALWAYS,
      own: peer.spellings.concat(
        address === peer ? NONE : address.spellings,
        user?.spellings ?? NONE,
        session?.spellings ?? NONE,
      ),
    };
  }

  private pseudonymOf(who: Identity): string {
    who.pseudonym ??= this.key.pseudonym(who.kind, who.value);
    return who.pseudonym;
  }
}

function identity(
  kind: VisitorKind,
  value: string,
  spellings: readonly string[],
  excluded: boolean,
  onCampus: boolean | null,
  formerPseudonyms = NONE,
  isLikeSession = false,
): Identity {
  return {
    kind,
    value,
    spellings,
    anchor: anchorOf(spellings),
    excluded,
    onCampus,
    formerPseudonyms,
    isLikeSession,
    pseudonym: undefined,
  };
}

/** A forwarded-for list starts with the client, and goes on with the proxies. */
function clientOf(text: string): { client: Address | undefined; value: string; spellings: string[] } {
  let client: Address | undefined = plainIpv4(text);
  if (client) return { client, value: text, spellings: [text] };
  const spellings = new Set<string>();
  let value = text.toLowerCase();
  for (const hop of value.split(',').map((each) => each.trim())) {
    const address = parseAddress(hop);
    const usual = address?.toString() ?? hop;
    if (address && !client) [client, value] = [address, usual];
    if (hop !== '') spellings.add(hop).add(usual);
  }
  return { client, value, spellings: [...spellings] };
}
