// Applies `exclude.users` and `exclude.hosts` to lines that are stored already. The fragments keep those lines, so an
// exclusion that is removed again is undone by the next build.
import type { Feed } from '../../config/config.js';
import { parquetFiles, sqlText, type Workspace } from '../../duckdb/duck.js';
import { formerPseudonymsOf } from '../../lake/former-pseudonyms.js';
import { fragmentColumns } from '../../lake/fragments.js';
import { type LakeKey, normaliseUser } from '../../lake/key.js';
import { isOneOf } from '../../views/sql-text.js';
import type { Services } from '../services.js';

export function excludedUsersOf({ exclude }: Feed, key: LakeKey): string[] {
  return exclude.users.flatMap((name) => [
    key.pseudonym('user', normaliseUser(name)),
    ...formerPseudonymsOf(name, key).own,
  ]);
}

/** The path of a copy of a fragment in which the excluded lines are only counted. `undefined` if it holds none. */
export async function excludedCopy(
  workspace: Workspace,
  path: string,
  { config, key }: Services,
): Promise<string | undefined> {
  const feeds = config.feeds.filter(({ exclude }) => exclude.users.length + exclude.hosts.length > 0);
  if (feeds.length === 0) return undefined;
  const byFeed = (condition: (feed: Feed) => string): string =>
    `coalesce(CASE feed ${feeds.map((feed) => `WHEN ${sqlText(feed.name)} THEN ${condition(feed)}`).join(' ')} END, false)`;
  const isUser = byFeed((feed) => isOneOf('visitor', excludedUsersOf(feed, key)));
  const isHost = byFeed(
    ({ exclude }) =>
      exclude.hosts.map((host) => `ends_with('.' || host, ${sqlText(`.${host}`)})`).join(' OR ') || 'false',
  );
  const isExcluded = `(outcome IS NULL AND (${isUser} OR ${isHost}))`;
  const rows = parquetFiles([path]);
  const found = await workspace.connection.runAndReadAll(
    `SELECT 1 FROM ${rows} WHERE ${isExcluded} OR ${isUser} LIMIT 1`,
  );
  if (found.currentRowCount === 0) return undefined;
  // An excluded user's lines with a bot's agent stay a bot's, but are nobody's: a monitor must raise no alert.
  const query = `SELECT * REPLACE (CASE WHEN NOT ${isUser} THEN visitor END AS visitor) FROM ${rows} WHERE NOT ${isExcluded}
    UNION ALL BY NAME
    SELECT feed, host, 'excluded' AS outcome, count(*) AS lines, count(*) FILTER (method = 'POST') AS posts
    FROM ${rows} WHERE ${isExcluded} GROUP BY feed, host`;
  return workspace.toParquet(fragmentColumns, query, 'fragment');
}
