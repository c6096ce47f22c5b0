import { sum } from '../base/numbers.js';
import type { Config, Feed } from '../config/config.js';
import type { DayRecord, SignIns } from './days.js';

/** How far a feed's audit log names the users of its session ids. An id counts once on each day on which it has lines. */
export interface JoinCoverage {
  readonly feed: string;
  readonly sessionIds: number;
  /** Those of them that found a user. */
  readonly joined: number;
  /** `joined` as a share of `sessionIds`, or null if there are none. */
  readonly share: number | null;
  /** The days that have an access log and no audit file. */
  readonly daysWithoutAudit: readonly string[];
}

const signInsOf = ({ name }: Feed, records: readonly DayRecord[]): SignIns[] =>
  records.flatMap(({ signIns }) => signIns?.[name] ?? []);

/** The coverage of each feed that has `audit: true`. */
export function joinCoverageOf(records: readonly DayRecord[], { feeds }: Config): JoinCoverage[] {
  return feeds
    .filter(({ audit }) => audit)
    .map((feed) => {
      const days = signInsOf(feed, records);
      const joined = sum(days.map((day) => day.joined));
      const sessionIds = joined + sum(days.map((day) => day.unjoined));
      const lacking = records.filter(({ feeds, signIns }) => feeds[feed.name] && !signIns?.[feed.name]?.hasAuditFile);
      return {
        feed: feed.name,
        sessionIds,
        joined,
        share: sessionIds > 0 ? joined / sessionIds : null,
        daysWithoutAudit: lacking.map(({ day }) => day),
      };
    });
}

/** Suggests `audit` for each feed that has not decided on it, and whose latest signed-in readers are all session ids. */
export function auditAdvice(records: readonly DayRecord[], { feeds }: Config): string[] {
  return feeds
    .filter((feed) => {
      const latest = signInsOf(feed, records)
        .filter(({ hasUsers, unjoined }) => hasUsers || unjoined > 0)
        .slice(-7);
      return feed.audit === undefined && latest.length > 0 && latest.every(({ hasUsers }) => !hasUsers);
    })
    .map(
      ({ name }) =>
        `The logs of ${name} have session ids and no users, so each session counts as a visitor, and no patron matches. ` +
        `To take the users from EZproxy's audit files, set audit: true in feeds.${name}, and ingest those files. ` +
        'To keep names apart, set audit: false.',
    );
}
