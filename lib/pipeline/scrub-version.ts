import { literalPath, sqlText, type Workspace } from '../duckdb/duck.js';

/**
 * The version of the scrubbing rules. Raise it when `build/rescrub.ts` would remove more from a stored fragment, and
 * raise `BUILD_VERSION` with it, so that `rebuild` reaches every day. A fragment without a mark is of version 1.
 */
export const SCRUB_VERSION = 2;

const KEY = 'carrel_scrub_version';

/** The Parquet metadata of a fragment whose rows were scrubbed by that version of the rules. */
export const scrubMark = (version = SCRUB_VERSION): Record<string, string> => ({ [KEY]: String(version) });

/** The version of the rules that scrubbed the fragment at `path`. It reads only the file's footer. */
export async function scrubVersionOf(workspace: Workspace, path: string): Promise<number> {
  const marks = await workspace.connection.runAndReadAll(
    `SELECT decode(value) FROM parquet_kv_metadata(${sqlText(literalPath(path))}) WHERE decode(key) = '${KEY}'`,
  );
  return Number(marks.getRows()[0]?.[0] ?? 1);
}
