import type { Workspace } from '../../duckdb/duck.js';
import type { LakeKey } from '../../lake/key.js';
import { counted } from '../../text/counts.js';
import { literal } from '../../views/sql-text.js';
import { written } from '../changes.js';
import { REAL_SIZE } from './identifying.js';
import { namesIn, userNameTest } from './user-names.js';

/** What is stored in place of a value that would identify someone. It is not blank, since the patron has a value. */
const WITHHELD = '(withheld)';

interface Withheld {
  /** The rows of `patrons`, with those values replaced. */
  readonly query: string;
  readonly warnings: readonly string[];
}

async function rowsOf<Row>({ connection }: Workspace, sql: string): Promise<Row[]> {
  return (await connection.runAndReadAll(sql)).getRowObjectsJson() as Row[];
}

/** The values that name one of `users`, or a patron of any snapshot, who is known only by pseudonym. */
async function namingValues(
  rows: string,
  users: Iterable<string>,
  key: LakeKey,
  workspace: Workspace,
): Promise<string[]> {
  const distinct = async (column: string): Promise<string[]> => {
    const sql = `SELECT DISTINCT ${column} AS text FROM (${rows}) WHERE ${column} IS NOT NULL`;
    return (await rowsOf<{ text: string }>(workspace, sql)).map(({ text }) => text);
  };
  const isUser = userNameTest(users);
  const visitors = new Set([...(await distinct('visitor')), ...(await distinct('alias'))]);
  return (await distinct('value')).filter(
    (value) => isUser(value) || namesIn(value).some((name) => visitors.has(key.pseudonym('user', name))),
  );
}

/**
 * Replaces each value that is a user's name, or that one patron alone holds in a snapshot of real size. `rows` is a
 * query of the whole `patrons` table, so snapshots that an older Carrel stored are cleaned too.
 */
export async function withhold(
  rows: string,
  users: Iterable<string>,
  key: LakeKey,
  workspace: Workspace,
): Promise<Withheld> {
  const names = [WITHHELD, ...(await namingValues(rows, users, key, workspace))].map((name) => [name]);
  const judged = `SELECT *, CASE
      WHEN value IS NULL OR value = ${literal(WITHHELD)} THEN NULL
      WHEN value IN (SELECT name FROM ${await written(workspace, ['name'], names)}) THEN 'a user''s name'
      WHEN count(DISTINCT visitor) OVER (PARTITION BY as_of, attribute) >= ${REAL_SIZE}
        AND count(*) OVER (PARTITION BY as_of, attribute, value) = 1 THEN 'a value that no other patron has'
    END AS reason FROM (${rows})`;
  const counts = await rowsOf<{ as_of: string | null; attribute: string; reason: string; patrons: number }>(
    workspace,
    `SELECT as_of, attribute, reason, CAST(count(DISTINCT visitor) AS INTEGER) AS patrons FROM (${judged})
      WHERE reason IS NOT NULL GROUP BY ALL ORDER BY ALL`,
  );
  return {
    // A patron with two withheld values is in that group once.
    query: `SELECT DISTINCT * EXCLUDE (reason) REPLACE (if(reason IS NULL, value, ${literal(WITHHELD)}) AS value) FROM (${judged})`,
    warnings: counts.map(
      ({ as_of, attribute, reason, patrons }) =>
        `In the ${as_of ? `snapshot of ${as_of}` : 'undated snapshot'}, ${attribute} is stored as ${WITHHELD} for ` +
        `${counted(patrons, 'patron')}: it held ${reason}.`,
    ),
  };
}
