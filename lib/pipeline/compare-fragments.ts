import { inBatches } from '../base/in-batches.js';
import { parquetFiles } from '../duckdb/duck.js';
import { isErased, readErasures } from '../lake/erasures.js';
import { fragmentKey } from '../lake/fragments.js';
import { countLines, type ScannedChunk } from '../lake/ledger.js';
import type { Services } from './services.js';

/** A fragment's rows with how many lines each stands for. The time of a count of dropped lines is only its first line's. */
function weighted(paths: readonly string[], sign: 1 | -1): string {
  return `SELECT * EXCLUDE (lines, posts) REPLACE (CASE WHEN outcome IS NULL THEN ts END AS ts),
    ${sign} * coalesce(lines, 1) AS weight FROM ${parquetFiles(paths)}`;
}

function hasSurplus(own: readonly string[], others: readonly string[], { lake, duck }: Services): Promise<boolean> {
  return duck.inWorkspace(async ({ folder, connection }) => {
    const paths = await inBatches([...own, ...others], (key) => lake.download(key, folder));
    if (!paths.every((path) => path !== undefined)) return true;
    const both = `${weighted(paths.slice(0, own.length), 1)} UNION ALL BY NAME ${weighted(paths.slice(own.length), -1)}`;
    const surplus = await connection.runAndReadAll(
      `SELECT 1 FROM (SELECT * EXCLUDE (weight), sum(weight) AS total FROM (${both}) GROUP BY ALL) WHERE total > 0 LIMIT 1`,
    );
    return surplus.currentRowCount > 0;
  });
}

/**
 * Whether every line that `shorter` was scanned to is among those that `longer` was scanned to, within the same bytes.
 * This recognises an earlier copy of a log whose raw file is gone, and it loses nothing if the two logs differ otherwise.
 */
export async function holdsAllLines(
  longer: readonly ScannedChunk[],
  shorter: readonly ScannedChunk[],
  lineage: string,
  services: Services,
): Promise<boolean> {
  const end = shorter.at(-1)?.end ?? 0;
  const notIn =
    (others: readonly ScannedChunk[]) =>
    (chunk: ScannedChunk): boolean =>
      !others.some(({ id }) => id === chunk.id);
  const own = shorter.filter(notIn(longer));
  const others = longer.filter(notIn(shorter)).filter(({ start }) => start < end);
  // A copy that was made while the log was written may end in half a line.
  if (countLines(own).malformed > countLines(others).malformed + 1) return false;
  const keysOn = (day: string, chunks: readonly ScannedChunk[]): string[] =>
    chunks
      .filter(({ result }) => result.fragments.some((span) => span.day === day))
      .map(({ id }) => fragmentKey(day, lineage, id));
  const erasures = await readErasures(services.lake);
  for (const day of new Set(own.flatMap(({ result }) => result.fragments.map((span) => span.day)))) {
    if (isErased(day, erasures)) continue;
    const theirs = keysOn(day, others);
    if (theirs.length === 0 || (await hasSurplus(keysOn(day, own), theirs, services))) return false;
  }
  return true;
}
