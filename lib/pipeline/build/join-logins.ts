// Gives the lines that are known by a session id alone to that id's user.
import { memo } from '../../base/memo.js';
import { feedNamed } from '../../config/config.js';
import { parquetFiles, type Workspace } from '../../duckdb/duck.js';
import { readBatches } from '../../duckdb/row-reader.js';
import { fragmentColumns } from '../../lake/fragments.js';
import { normaliseUser } from '../../lake/key.js';
import { ERASED, type Logins } from '../../sessions/logins.js';
import { splitStored } from '../../url/stored-origin.js';
import { withoutFlagged } from '../erase-rows.js';
import { type UrlRules, urlRules } from '../scan/url-rules.js';
import { scrubMark, scrubVersionOf } from '../scrub-version.js';
import type { Services } from '../services.js';

/** What the join finds out about each row of a fragment. A text is NULL where the row's own stands. */
const shape = { joined_user: 'text', erased: 'boolean', scrubbed_url: 'text', scrubbed_groups: 'text' } as const;

export interface JoinedFragment {
  /** The local path of the rows as a build reads them: under their users' pseudonyms. */
  readonly joined: string;
  /**
   * If the fragment holds a user's name or an erased user's line, the path of a copy without those, to store in its place.
   * It keeps the session ids' pseudonyms, since a later audit file may give them to other users.
   */
  readonly cleaned: string | undefined;
  /** The session ids that found a user, as `FEED PSEUDONYM`. */
  readonly found: ReadonlySet<string>;
}

export class LoginJoin {
  private readonly rulesOf: (feed: string) => UrlRules;
  private readonly pseudonymOf: (word: string) => string;
  private readonly joiningFeeds: ReadonlySet<string>;

  constructor(
    private readonly logins: Logins,
    { config, catalog, key }: Services,
  ) {
    this.rulesOf = memo((feed) => urlRules(feedNamed(config, feed), catalog));
    this.pseudonymOf = memo((word) => key.pseudonym('user', normaliseUser(word)));
    this.joiningFeeds = new Set(config.feeds.filter(({ audit }) => audit).map(({ name }) => name));
  }

  /** Joins the fragment at the local `path`. An erasure holds also in a feed that has turned `audit` off. */
  async of(path: string, workspace: Workspace): Promise<JoinedFragment> {
    const found = new Set<string>();
    if (this.logins.isEmpty) return { joined: path, cleaned: undefined, found };
    const rows = workspace.rows(shape);
    let [hasUsers, needsCleaning] = [false, false];
    const query = `SELECT CAST(coalesce(epoch_ms(ts), 0) AS DOUBLE) AS time, feed, visitor, host, url, "groups"
      FROM ${parquetFiles([path])}`;
    await readBatches(workspace.connection, query, (batch) => {
      const times = batch.doubles('time');
      const [feeds, visitors] = [batch.texts('feed'), batch.texts('visitor')];
      const [hosts, urls, groups] = [batch.texts('host'), batch.texts('url'), batch.texts('groups')];
      for (let at = 0; at < batch.rows; at++, rows.endRow()) {
        const [feed, session] = [feeds.copy(at), visitors.copy(at)];
        const user = this.logins.userAt(feed, session, times[at] ?? 0);
        rows.row.erased.set(user === ERASED);
        needsCleaning ||= user === ERASED;
        if (user === null || user === ERASED || !this.joiningFeeds.has(feed)) continue;
        hasUsers = true;
        rows.row.joined_user.set(user);
        const url = urls.copy(at);
        // A row without a URL only counts a bot's lines.
        if (url === '') continue;
        found.add(`${feed} ${session}`);
        const scrubbed = this.withoutName(user, feed, url, hosts.copy(at) || null, groups.copy(at));
        rows.row.scrubbed_url.set(scrubbed.url);
        rows.row.scrubbed_groups.set(scrubbed.groups);
        needsCleaning ||= scrubbed.url !== null || scrubbed.groups !== null;
      }
    });
    rows.close();

    const scrubbed = `(SELECT * REPLACE (coalesce(scrubbed_url, url) AS url, coalesce(scrubbed_groups, "groups") AS "groups")
      FROM ${parquetFiles([path])} POSITIONAL JOIN ${rows.sql})`;
    const clean = needsCleaning ? `(${withoutFlagged(scrubbed)})` : scrubbed;
    const joined = `SELECT * REPLACE (
        coalesce(joined_user, visitor) AS visitor,
        CASE WHEN joined_user IS NOT NULL AND outcome IS NULL THEN 'user' ELSE visitor_kind END AS visitor_kind
      ) FROM ${clean}`;
    const mark = scrubMark(await scrubVersionOf(workspace, path));
    const write = (sql: string): Promise<string> => workspace.toParquet(fragmentColumns, sql, 'fragment', mark);
    return {
      joined: hasUsers || needsCleaning ? await write(joined) : path,
      cleaned: needsCleaning ? await write(`FROM ${clean}`) : undefined,
      found,
    };
  }

  /** The scan could not remove a name that it did not know. Each text is null if it does not hold the user's. */
  private withoutName(
    user: string,
    feed: string,
    url: string,
    host: string | null,
    groups: string,
  ): { url: string | null; groups: string | null } {
    const { scrubber } = this.rulesOf(feed);
    const isName = (word: string): boolean => this.pseudonymOf(word) === user;
    const { origin, rest } = splitStored(url, host);
    const scrubbedRest = scrubber.scrubName(rest, isName, { text: origin, host });
    const scrubbedGroups = groups && scrubber.scrubName(groups, isName);
    return {
      url: scrubbedRest === rest ? null : origin + scrubbedRest,
      groups: scrubbedGroups === groups ? null : scrubbedGroups,
    };
  }
}
