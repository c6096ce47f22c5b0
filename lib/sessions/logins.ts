// Who is behind a session id, by the logins of an audit log.
import { DAY, MINUTE } from '../base/calendar.js';

/** A login names the user of its session id for this long. */
export const JOIN_DAYS = 3;
export const JOIN_SPAN: number = JOIN_DAYS * DAY;
/** A login may be logged this long after its session's first request. */
export const LOGIN_LAG: number = 5 * MINUTE;

export interface Login {
  readonly feed: string;
  readonly time: number;
  /** The pseudonyms that an access log may have for the session id. */
  readonly sessions: readonly string[];
  /** The user's pseudonym. Null if the login names nobody, or is erased. */
  readonly user: string | null;
  /** Set if the user has a tombstone: the time up to which that erases their lines. */
  readonly erasedUntil?: number;
}

/** In place of a user's pseudonym: the line is an erased user's. */
export const ERASED: unique symbol = Symbol('erased');

// Of two logins in one second, an erased one counts as the later, so that a doubt never brings erased lines back.
const inOrder = (a: Login, b: Login): number =>
  a.time - b.time || (a.erasedUntil ?? 0) - (b.erasedUntil ?? 0) || (a.user ?? '').localeCompare(b.user ?? '');

/** Finds the user of a session id at a given time. */
export class Logins {
  private readonly bySession = new Map<string, Login[]>();

  constructor(logins: readonly Login[]) {
    for (const login of logins.toSorted(inOrder)) {
      for (const session of login.sessions)
        this.bySession.get(session)?.push(login) ?? this.bySession.set(session, [login]);
    }
  }

  get isEmpty(): boolean {
    return this.bySession.size === 0;
  }

  /** The user of the id's latest login, or else of one that was logged just after `time`. Null if there is none. */
  userAt(feed: string, session: string, time: number): string | typeof ERASED | null {
    const logins = this.bySession.get(session);
    const login =
      logins?.findLast((each) => each.feed === feed && each.time <= time && time - each.time <= JOIN_SPAN) ??
      logins?.find((each) => each.feed === feed && each.time > time && each.time - time <= LOGIN_LAG);
    if (login?.erasedUntil === undefined) return login?.user ?? null;
    if (time <= login.erasedUntil) return ERASED;
    return login.time <= login.erasedUntil ? null : login.user;
  }
}
