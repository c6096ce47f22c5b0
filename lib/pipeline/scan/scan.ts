import { RefusedLogError } from '../../base/errors.js';
import { feedNamed } from '../../config/config.js';
import type { Workspace } from '../../duckdb/duck.js';
import { isErased, readErasures, underErasures, visitorsErasedOn } from '../../lake/erasures.js';
import { fragmentColumns, fragmentKey } from '../../lake/fragments.js';
import type { ChunkResult, FragmentSpan } from '../../lake/ledger.js';
import { scanStampOf } from '../../lake/scan-stamps.js';
import { isAuditFormat } from '../../log/audit.js';
import type { Bytes } from '../../log/chunks.js';
import { LineReader } from '../../log/line-reader.js';
import { LineSplitter } from '../../log/lines.js';
import { withoutErased } from '../erase-rows.js';
import { logCalendarOf } from '../log-calendar.js';
import type { ChunkJob } from '../messages.js';
import { scrubMark } from '../scrub-version.js';
import type { Services } from '../services.js';
import { feedRules } from './feed-rules.js';
import { FragmentWriter } from './fragment-writer.js';
import { LineScanner } from './line-scanner.js';
import { scanAudit } from './scan-audit.js';
import { SignCounter } from './sign-counter.js';

/**
 * The second step. It does all that needs a chunk's raw lines, and stores one pseudonymised fragment for each day that
 * they fall in. The fragments count only once their log is committed with the result that this returns.
 */
export async function scan(job: ChunkJob, bytes: Bytes, services: Services): Promise<ChunkResult> {
  const scanChunk = isAuditFormat(job.format) ? scanAudit : scanAccessLog;
  try {
    const result = await services.duck.inWorkspace((workspace) => scanChunk(job, bytes, workspace, services));
    return { settings: '', ...scanStampOf(services.stamps, job.feed), ...result };
  } catch (error) {
    if (!(error instanceof RefusedLogError)) throw error;
    // A refusal is a result, since it must fail the whole log, and scanning the chunk again would not help.
    return { settings: '', lines: 0, height: 0, malformed: 0, listed: [], fragments: [], refusal: error.message };
  }
}

async function scanAccessLog(
  job: ChunkJob,
  bytes: Bytes,
  workspace: Workspace,
  services: Services,
): Promise<Omit<ChunkResult, 'settings'>> {
  const { calendar, lake } = services;
  // The splitter finds each line, the scanner parses it and applies the feed's rules, and the writer keeps its row.
  const writer = new FragmentWriter(workspace, job.feed, calendar, await readErasures(lake));
  const formats = [job.format, ...(job.otherFormats ?? [])];
  const reader = new LineReader(formats, logCalendarOf(job.feed, services));
  const counter = new SignCounter(services.key, job.lineage);
  const scanner = new LineScanner(reader, feedRules(job.feed, services), writer, counter, job.notAfter);
  const splitter = new LineSplitter(scanner);
  for await (const part of bytes) splitter.push(part);
  splitter.end();

  const days = writer.close();
  await underErasures(lake, async (erasures) => {
    for (const { day, rows } of days.filter(({ day }) => !isErased(day, erasures))) {
      // A build holds a session's requests until it has read the last, which is soon if they lie together.
      const query = `${withoutErased(rows.sql, visitorsErasedOn(day, erasures))} ORDER BY visitor`;
      const path = await workspace.toParquet(fragmentColumns, query, 'fragment', scrubMark());
      await lake.upload(fragmentKey(day, job.lineage, job.chunk), path);
    }
  });

  const fragments = days.map(({ rows: _, ...span }): FragmentSpan => span);
  const { lines, malformed, listed, offset } = scanner;
  const signs = counter.signs(feedNamed(services.config, job.feed).format === undefined ? formats : undefined);
  return { lines, height: splitter.count, malformed, listed, fragments, signs, ...(offset !== 0 && { offset }) };
}
