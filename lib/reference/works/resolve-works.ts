import { SECOND } from '../../base/calendar.js';
import { CarrelError } from '../../base/errors.js';
import type { Notify } from '../../http/client.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { objectsOf, type QueryEngine } from '../../query/engine.js';
import { counted, grouped } from '../../text/counts.js';
import { linkTitles } from '../titles/link-titles.js';
import { Crossref, type CrossrefSettings } from './crossref.js';
import { lookUp } from './look-up.js';
import { dropWorks, storeWorks } from './store-works.js';
import { UNNEEDED_WORKS, type WantedWork, wantedWorksSql } from './wanted-works.js';
import type { Work } from './work.js';

export const CROSSREF_API = 'https://api.crossref.org';
const SAVE_EVERY_MS = 5 * SECOND;
/** A save rewrites the whole table, so a large one is saved less often: for at most a tenth of the time. */
const WORK_PER_SAVE = 9;
const MOST_NAMED_FAILURES = 10;

/** Each count is of DOIs and PIIs. */
export interface ResolveResult {
  /** `stopped` if the signal ended the run. */
  readonly state: 'done' | 'stopped';
  readonly found: number;
  /** Those that Crossref does not know. They are not asked for again for 30 days. */
  readonly missing: number;
  /** Those whose look-up failed. They are among those that are `left`. */
  readonly failed: number;
  /** Those that another run would ask for. */
  readonly left: number;
  /** Those that left `works`, because no request names them any longer. */
  readonly dropped: number;
}

export interface ResolveRun {
  readonly crossref: CrossrefSettings;
  /** The first day whose items are looked up. */
  readonly from?: string;
  /** The most identifiers to look up. */
  readonly limit: number;
  /** Runs `work` on the lake's tables as they are now. */
  read<Result>(work: (engine: QueryEngine) => Promise<Result>): Promise<Result>;
  /** Runs `work` as a writer. It is called for each save alone, so an ingest never waits for Crossref. */
  change(work: (references: ReferenceStore) => Promise<void>): Promise<void>;
  readonly warn: Notify;
  progress?(share: number, label: string): void;
}

interface Plan {
  readonly wanted: readonly WantedWork[];
  readonly unneeded: readonly string[];
  readonly hasWorks: boolean;
}

async function planOf(engine: QueryEngine, wantedSql: string, signal: AbortSignal | undefined): Promise<Plan> {
  const rows = async <Row>(sql: string): Promise<Row[]> => objectsOf<Row>(await engine.query(sql, signal));
  const hasWorks = (await rows('SELECT id FROM works LIMIT 1')).length > 0;
  const unneeded = hasWorks ? await rows<{ id: string }>(UNNEEDED_WORKS) : [];
  return { hasWorks, unneeded: unneeded.map(({ id }) => id), wanted: await rows<WantedWork>(wantedSql) };
}

/** Looks up the items that `works` lacks, and stores the answers. If Crossref fails, it stores what it has and throws. */
export async function resolveWorks(run: ResolveRun): Promise<ResolveResult> {
  const { crossref: settings, read, change, warn, progress } = run;
  const { signal } = settings;
  const today = new Date().toISOString().slice(0, 10);
  const sql = wantedWorksSql(run.from, today, run.limit);
  const { wanted, unneeded, hasWorks } = await read((engine) => planOf(engine, sql, signal));
  // This also shows that the lake can be written, before Crossref is told anything.
  if (unneeded.length > 0 || (wanted.length > 0 && !hasWorks))
    await change((references) => dropWorks(references, unneeded));

  const counts = { found: 0, missing: 0, failed: 0 };
  const unsaved = new Map<string, Work | null>();
  let nextSave = performance.now() + SAVE_EVERY_MS;
  async function save(): Promise<void> {
    const start = performance.now();
    if (unsaved.size > 0) await change((references) => storeWorks(references, unsaved, today));
    unsaved.clear();
    nextSave = performance.now() + Math.max(SAVE_EVERY_MS, WORK_PER_SAVE * (performance.now() - start));
  }
  function showProgress(): void {
    const asked = counts.found + counts.missing + counts.failed;
    const label = `${grouped(asked)} of ${counted(wanted.length, 'identifier')} looked up, ${grouped(counts.found)} found`;
    progress?.(asked / wanted.length, label);
  }
  const left = (): number => (wanted[0]?.waiting ?? 0) - counts.found - counts.missing;

  let state: ResolveResult['state'] = 'done';
  try {
    if (wanted.length > 0) showProgress();
    for await (const outcome of lookUp(
      new Crossref(settings, warn),
      wanted.map(({ id }) => id),
    )) {
      if ('works' in outcome) {
        for (const [id, work] of outcome.works) {
          unsaved.set(id, work);
          counts[work ? 'found' : 'missing']++;
        }
      } else if (++counts.failed <= MOST_NAMED_FAILURES) {
        warn(`${outcome.failedId} could not be looked up: ${outcome.reason}.`);
      }
      if (performance.now() >= nextSave) await save();
      showProgress();
    }
  } catch (error) {
    if (signal?.aborted && (error === signal.reason || (error as Error).name === 'AbortError')) state = 'stopped';
    else if (!(error instanceof CarrelError)) throw error;
    else {
      const kept = counted(counts.found + counts.missing, 'answer');
      throw new CarrelError(`${error.message} Kept ${kept}, with ${grouped(left())} left to look up.`);
    }
  } finally {
    await save();
    // An earlier run may have been killed between a save and this step, so it is taken even if nothing was asked.
    if (hasWorks || counts.found > 0) await change(linkTitles);
  }
  return { state, ...counts, left: left(), dropped: unneeded.length };
}
