import { parquetFiles, sqlText, type Workspace } from '../duckdb/duck.js';
import type { ErasedVisitors } from '../lake/erasures.js';
import { fragmentColumns } from '../lake/fragments.js';
import { scrubMark, scrubVersionOf } from './scrub-version.js';

/** SQL for a fragment's `rows` with one more column, `erased`, which is true where a tombstone covers the row. */
function withErasedFlag(rows: string, visitors: ErasedVisitors): string {
  const values = Object.entries(visitors).map(([visitor, until]) => `(${sqlText(visitor)}, ${Date.parse(until)})`);
  return `(SELECT own.*, coalesce(ts <= epoch_ms(until), false) AS erased
    FROM ${rows} AS own LEFT JOIN (VALUES ${values}) AS tombstones (who, until) ON CAST(visitor AS VARCHAR) = who)`;
}

/**
 * A query for a fragment's `rows` without those whose column `erased` is true. Their lines stay as one number, under
 * `excluded` and without a host or a time, so that the outcomes still add up to the lines read.
 */
export function withoutFlagged(rows: string): string {
  return `WITH flagged AS ${rows}
    FROM flagged WHERE NOT erased
    UNION ALL BY NAME
    SELECT feed, 'excluded' AS outcome, CAST(sum(coalesce(lines, 1)) AS BIGINT) AS lines, CAST(0 AS BIGINT) AS posts
    FROM flagged WHERE erased GROUP BY feed`;
}

/** A query for a fragment's `rows` without those of erased visitors. */
export function withoutErased(rows: string, visitors: ErasedVisitors): string {
  return Object.keys(visitors).length === 0 ? `FROM ${rows}` : withoutFlagged(withErasedFlag(rows, visitors));
}

/** The path of a copy of a fragment without the erased rows. `undefined` if it holds none. */
export async function erasedCopy(
  workspace: Workspace,
  path: string,
  visitors: ErasedVisitors,
): Promise<string | undefined> {
  if (Object.keys(visitors).length === 0) return undefined;
  const rows = parquetFiles([path]);
  const found = await workspace.connection.runAndReadAll(
    `SELECT 1 FROM ${withErasedFlag(rows, visitors)} WHERE erased LIMIT 1`,
  );
  if (found.getRows().length === 0) return undefined;
  const mark = scrubMark(await scrubVersionOf(workspace, path));
  return workspace.toParquet(fragmentColumns, withoutErased(rows, visitors), 'fragment', mark);
}
