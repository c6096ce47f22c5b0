import { gatherDashboard } from '../analysis/dashboard/gather.js';
import { gather, type Sources } from '../analysis/report-data.js';
import type { PageName } from '../aws/deployment/bundle-layout.js';
import type { QueryEngine } from '../query/engine.js';
import { dashboardPage } from '../report/dashboard/page.js';
import { reportPage } from '../report/page.js';
import type { RefreshServices, TaskResult } from './services.js';

const MAKERS: Record<PageName, (sources: Sources, warn: (note: string) => void) => Promise<string>> = {
  dashboard: async (sources, warn) => dashboardPage(await gatherDashboard(sources, warn)),
  report: async (sources) => reportPage(await gather(sources, {})),
};

/** Replaces a page. If it cannot be made, the last one stays. */
export async function pageTask(
  page: PageName,
  { sources, writePage }: RefreshServices,
  signal: AbortSignal,
): Promise<TaskResult> {
  // A query that outlived the function would still run, and be billed.
  const engine: QueryEngine = {
    dialect: sources.engine.dialect,
    query: (sql) => sources.engine.query(sql, signal),
    close: async () => {},
  };
  const notes: string[] = [];
  const html = await MAKERS[page]({ ...sources, engine }, (note) => notes.push(note));
  await writePage(page, html);
  return { state: 'done', counts: { bytes: Buffer.byteLength(html) }, notes };
}
