import { resolveWorks } from '../reference/works/resolve-works.js';
import { NO_PROGRESS, type RefreshServices, type TaskResult } from './services.js';

/** More than Crossref answers in one run's time. Athena hands over only a thousand rows a call. */
const MOST_LOOK_UPS = 50_000;

/** Does what `carrel resolve` does. One identifier that Crossref keeps refusing fails no run, as nobody could mend that. */
export async function crossrefTask(
  mailto: string,
  { sources, references, crossrefApi }: RefreshServices,
  signal: AbortSignal,
): Promise<TaskResult> {
  const { state, ...counts } = await resolveWorks({
    crossref: { api: crossrefApi, mailto, signal },
    limit: MOST_LOOK_UPS,
    read: (work) => work(sources.engine),
    change: (work) => work(references),
    // The warnings name items that were read, and no erasure reaches a log.
    warn: () => {},
  });
  if (state === 'stopped' && counts.found + counts.missing === 0)
    return { state: 'failed', counts, notes: [NO_PROGRESS] };
  return { state: counts.left > counts.failed ? 'stopped' : 'done', counts };
}
