import type { Workspace } from '../../duckdb/duck.js';
import { areLoginsErased } from '../../lake/audit.js';
import { readErasures, underErasures } from '../../lake/erasures.js';
import { fragmentKey } from '../../lake/fragments.js';
import type { ChunkResult } from '../../lake/ledger.js';
import type { Bytes } from '../../log/chunks.js';
import { LineSplitter } from '../../log/lines.js';
import { auditFragment, withoutErasedEvents } from '../audit-events.js';
import type { ChunkJob } from '../messages.js';
import type { Services } from '../services.js';
import { AuditScanner } from './audit-scanner.js';

/** Scans a chunk of an audit file. A day without a login still gets a fragment, which shows that it has such a file. */
export async function scanAudit(
  job: ChunkJob,
  bytes: Bytes,
  workspace: Workspace,
  services: Services,
): Promise<Omit<ChunkResult, 'settings'>> {
  const { lake } = services;
  const scanner = new AuditScanner(job, await readErasures(lake), services);
  const splitter = new LineSplitter(scanner);
  for await (const part of bytes) splitter.push(part);
  splitter.end();

  const days = [...scanner.days.values()];
  await underErasures(lake, async (erasures) => {
    for (const { day, events } of days.filter(({ day }) => !areLoginsErased(day, erasures))) {
      const path = await auditFragment(workspace, await withoutErasedEvents(events, erasures, lake));
      await lake.upload(fragmentKey(day, job.lineage, job.chunk), path);
    }
  });
  const { lines, malformed, listed } = scanner;
  return { lines, height: splitter.count, malformed, listed, fragments: days.map(({ events: _, ...span }) => span) };
}
