import { describeAwsError } from '../aws/errors.js';
import { UsageError } from '../base/errors.js';
import { once } from '../base/once.js';
import { objectsOf, type QueryEngine } from '../query/engine.js';
import type { Backend, Surroundings } from './backend.js';
import { checkCount, checkedPeriod, MAX_THREADS } from './checks.js';
import { ConfigFiles } from './config-files.js';
import type { Lake } from './lake.js';
import { DEFAULT_LAKE, type LakeOptions, listenerOf } from './options.js';

export type { QueryEngine };

/** This is the one place that chooses between a local lake and a stack. */
async function backendFor({ lake = DEFAULT_LAKE, stack }: LakeOptions, surroundings: Surroundings): Promise<Backend> {
  if (stack !== undefined) return new (await import('./stack/stack-backend.js')).StackBackend(stack, surroundings);
  return new (await import('./local/local-backend.js')).LocalBackend(lake, surroundings);
}

const listOf = (given: string | readonly string[]): readonly string[] => (typeof given === 'string' ? [given] : given);

/**
 * A `Lake` that has checked nothing yet, for the command line, where a bad flag must be refused before AWS is asked
 * anything. Each method loads its code when it is called, so that none pays for another's libraries.
 */
export function uncheckedLake(
  where: LakeOptions,
  guard: Surroundings['guard'] = (engine) => engine,
): { lake: Lake; check(): Promise<void> } {
  const listener = listenerOf(where);
  const configs = new ConfigFiles(where.config, listener.warn);
  const backend = once(() => backendFor(where, { ...listener, configs, guard }));
  const running = new Set<Promise<unknown>>();
  let closed = false;

  async function call<Result>(work: (backend: Backend) => Promise<Result>): Promise<Result> {
    if (closed) throw new UsageError('The lake is closed. Open it again with openLake.');
    const result = backend().then(work);
    running.add(result);
    try {
      return await result;
    } catch (error) {
      throw describeAwsError(error) ?? error;
    } finally {
      running.delete(result);
    }
  }

  const lake: Lake = {
    ingest: (paths, options = {}) =>
      call(async (on) => (await import('./ingest.js')).ingest(on, listOf(paths), where.lake ?? DEFAULT_LAKE, options)),
    retry: () => call((on) => on.retry()),
    rebuild: (options = {}) =>
      call((on) => {
        checkCount('--threads', options.threads, MAX_THREADS);
        return on.rebuild({ ...checkedPeriod(options), threads: options.threads });
      }),
    load: (kind, path, options = {}) =>
      call(async (on) => (await import('./load/load.js')).load(on, kind, path, options)),
    resolve: (options) => call(async (on) => (await import('./resolve.js')).resolve(on, options)),
    sushi: (path, options = {}) => call(async (on) => (await import('./sushi.js')).sushi(on, path, options)),
    forget: (options) => call(async (on) => (await import('./forget.js')).forget(on, options)),
    status: () => call(async (on) => (await import('./status.js')).status(on)),
    query: <Row>(sql: string, options = {}) => lake.streamQuery(sql, objectsOf<Row>, options),
    streamQuery: (sql, consume, options = {}) =>
      call(async (on) => (await import('./query.js')).streamQuery(on, sql, consume, options)),
    report: (options = {}) => call(async (on) => (await import('./report.js')).report(on, options)),
    dashboard: () => call(async (on) => (await import('./dashboard.js')).dashboard(on)),
    pageLinks: () => call((on) => on.pageLinks()),
    investigate: (options) => call(async (on) => (await import('./investigate.js')).investigate(on, options)),
    discover: (options = {}) => call(async (on) => (await import('./discover.js')).discover(on, options)),
    explain: (urls, options = {}) =>
      call(async (on) => {
        const { openExplainer } = await import('./explain.js');
        const explain = await openExplainer(configs, options, async () => (await on.records()).manifest?.config);
        return listOf(urls).map((url) => explain(url));
      }),
    exportUser: (name) => call(async (on) => (await import('./export/user.js')).exportUser(on, name)),
    exportViews: (out, options = {}) =>
      call(async (on) => (await import('./export/views.js')).exportViews(on, out, options)),
    exportSessions: (consume, options = {}) =>
      call(async (on) => (await import('./export/sessions.js')).exportSessions(on, consume, options)),
    doctor: (onResult) => call(async (on) => (await import('./doctor/doctor.js')).doctor(on, onResult)),
    async close() {
      closed = true;
      await Promise.allSettled(running);
    },
  };
  return { lake, check: () => call((on) => on.check()) };
}

/** Opens a local lake, which need not exist yet, or a deployed stack's. Throws if the config or the stack is not right. */
export async function openLake(options: LakeOptions = {}): Promise<Lake> {
  if (options.lake !== undefined && options.stack !== undefined) throw new UsageError('Give lake or stack, not both.');
  const { lake, check } = uncheckedLake(options);
  await check();
  return lake;
}
