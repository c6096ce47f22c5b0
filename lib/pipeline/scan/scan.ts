import { RefusedLogError } from '../../base/errors.js';
import type { Workspace } from '../../duckdb/duck.js';
import { isErased, readErasures, visitorsErasedOn } from '../../lake/erasures.js';
import { fragmentColumns, fragmentKey } from '../../lake/fragments.js';
import type { ChunkResult, FragmentSpan } from '../../lake/ledger.js';
import type { Bytes } from '../../log/chunks.js';
import { compileFormat } from '../../log/format.js';
import { LineParser } from '../../log/line-parser.js';
import { LineSplitter } from '../../log/lines.js';
import { jsonText } from '../../store/json.js';
import type { Store } from '../../store/store.js';
import { withoutErased } from '../erase-rows.js';
import type { ChunkTask } from '../messages.js';
import type { Services } from '../services.js';
import { feedRules } from './feed-rules.js';
import { FragmentWriter } from './fragment-writer.js';
import { LineScanner } from './line-scanner.js';

export type ChunkJob = Pick<ChunkTask, 'feed' | 'lineage' | 'chunk' | 'format' | 'notAfter'>;

/** If an erasure was made while they were written, they are written again. */
async function storeFragments(
  job: ChunkJob,
  days: ReturnType<FragmentWriter['close']>,
  workspace: Workspace,
  lake: Store,
): Promise<void> {
  for (let erasures = await readErasures(lake); ; ) {
    for (const { day, rows } of days.filter(({ day }) => !isErased(day, erasures))) {
      const query = withoutErased(rows.sql, visitorsErasedOn(day, erasures));
      await lake.upload(
        fragmentKey(day, job.lineage, job.chunk),
        await workspace.toParquet(fragmentColumns, query, 'fragment'),
      );
    }
    const used = jsonText(erasures);
    erasures = await readErasures(lake);
    if (jsonText(erasures) === used) return;
  }
}

function refused(error: unknown): ChunkResult {
  if (!(error instanceof RefusedLogError)) throw error;
  return { settings: '', lines: 0, height: 0, malformed: 0, listed: [], fragments: [], refusal: error.message };
}

/** Does all that needs the raw lines, and leaves one pseudonymised fragment for each day that they fall in. */
export function scanChunk(job: ChunkJob, bytes: Bytes, services: Services): Promise<ChunkResult> {
  return scanLines(job, bytes, services).catch(refused);
}

function scanLines(job: ChunkJob, bytes: Bytes, services: Services): Promise<ChunkResult> {
  const { calendar, lake } = services;
  return services.duck.inWorkspace(async (workspace) => {
    const out = new FragmentWriter(workspace, job.feed, calendar);
    const format = compileFormat(job.format);
    const parser = new LineParser(format, calendar);
    const scanner = new LineScanner(format, parser, feedRules(job.feed, services), out, job.notAfter);
    const splitter = new LineSplitter(scanner);
    for await (const part of bytes) splitter.push(part);
    splitter.end();
    const days = out.close();
    await storeFragments(job, days, workspace, lake);
    const fragments = days.map(({ rows: _, ...span }): FragmentSpan => span);
    const { lines, malformed, listed, offset } = scanner;
    const settings = services.stamps.scans[job.feed] ?? '';
    return { settings, lines, height: splitter.count, malformed, listed, fragments, ...(offset !== 0 && { offset }) };
  });
}
