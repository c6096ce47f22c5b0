import type { SignIns } from '../../lake/days.js';
import type { OpenSession } from '../../sessions/open-session.js';

/** Counts, for `status`, how each feed's readers were known on a day. */
export class DaySignIns {
  private readonly byFeed = new Map<string, { readonly unjoined: Set<string>; hasUsers: boolean }>();

  add({ feed, visitor, visitorKind }: OpenSession): void {
    if (visitorKind === 'session') this.of(feed).unjoined.add(visitor);
    else if (visitorKind === 'user') this.of(feed).hasUsers = true;
  }

  /** `joined` are the session ids that found a user, as `FEED PSEUDONYM`. `auditFeeds` have an audit file of the day. */
  counts(joined: ReadonlySet<string>, auditFeeds: readonly string[]): Record<string, SignIns> {
    for (const feed of auditFeeds) this.of(feed);
    const feedsOfJoined = [...joined].map((each) => each.slice(0, each.lastIndexOf(' ')));
    return Object.fromEntries(
      [...this.byFeed].map(([feed, { unjoined, hasUsers }]) => [
        feed,
        {
          joined: feedsOfJoined.filter((each) => each === feed).length,
          unjoined: unjoined.size,
          hasUsers,
          hasAuditFile: auditFeeds.includes(feed),
        },
      ]),
    );
  }

  private of(feed: string): { readonly unjoined: Set<string>; hasUsers: boolean } {
    const own = this.byFeed.get(feed) ?? { unjoined: new Set(), hasUsers: false };
    this.byFeed.set(feed, own);
    return own;
  }
}
