import { SECOND } from '../base/calendar.js';
import { CarrelError, UsageError } from '../base/errors.js';
import { webAddress } from '../http/address.js';
import { objectsOf } from '../query/engine.js';
import { linkTitles } from '../reference/titles/link-titles.js';
import { Crossref, type Patience } from '../reference/works/crossref.js';
import { lookUp } from '../reference/works/look-up.js';
import { dropWorks, storeWorks } from '../reference/works/store-works.js';
import { UNNEEDED_WORKS, type WantedWork, wantedWorksSql } from '../reference/works/wanted-works.js';
import type { Work } from '../reference/works/work.js';
import { counted, grouped } from '../text/counts.js';
import type { Backend } from './backend.js';
import { checkCount, checkedDay, MAX_TOP } from './checks.js';

const CROSSREF_API = 'https://api.crossref.org';
const MAILTO = /^(?=.{1,254}$)[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d-]+(?:\.[a-z\d-]+)+$/i;
const SAVE_EVERY_MS = 5 * SECOND;
/** A save rewrites the whole table, so a large one is saved less often: for at most a tenth of the time. */
const WORK_PER_SAVE = 9;
const MOST_NAMED_FAILURES = 10;

export interface ResolveOptions {
  /** An e-mail address at which Crossref can reach you. It is sent with each request. */
  readonly mailto: string;
  /** The first day whose items are looked up. */
  readonly from?: string;
  /** The most identifiers to look up. */
  readonly limit?: number;
  /** @default 'https://api.crossref.org' */
  readonly api?: string;
  /** Aborting it stores what has been answered, and returns. During the first queries it throws `QueryError`. */
  readonly signal?: AbortSignal;
}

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

function checkedMailto(given: string | undefined): string {
  const mailto = String(given)
    .trim()
    .replace(/^mailto:/i, '');
  if (MAILTO.test(mailto)) return mailto;
  throw new UsageError(
    '--mailto: give an e-mail address at which Crossref can reach you, such as library@example.edu.',
  );
}

function checkedApi(given: string = CROSSREF_API): string {
  const api = webAddress(given);
  if (api !== undefined && !api.includes('?')) return api.replace(/(?:\/works)?\/*$/, '');
  throw new UsageError(`--api: give an http or https address without a query, such as ${CROSSREF_API}.`);
}

interface Plan {
  readonly wanted: readonly WantedWork[];
  readonly unneeded: readonly string[];
  readonly hasWorks: boolean;
}

function planOf(backend: Backend, wantedSql: string, signal: AbortSignal | undefined): Promise<Plan> {
  return backend.read(async ({ engine }) => {
    const rows = async <Row>(sql: string): Promise<Row[]> => objectsOf<Row>(await engine.query(sql, signal));
    const hasWorks = (await rows('SELECT id FROM works LIMIT 1')).length > 0;
    const unneeded = hasWorks ? await rows<{ id: string }>(UNNEEDED_WORKS) : [];
    return { hasWorks, unneeded: unneeded.map(({ id }) => id), wanted: await rows<WantedWork>(wantedSql) };
  });
}

/** The lake's lock is taken for each save alone, so an ingest never waits for Crossref. */
export async function resolve(backend: Backend, options: ResolveOptions, patience?: Patience): Promise<ResolveResult> {
  const { warn, progress } = backend.surroundings;
  const { signal, limit = MAX_TOP } = options;
  const settings = { mailto: checkedMailto(options.mailto), api: checkedApi(options.api), signal, patience };
  checkCount('--limit', limit, MAX_TOP);
  const today = new Date().toISOString().slice(0, 10);
  const sql = wantedWorksSql(checkedDay('--from', options.from), today, limit);
  const { wanted, unneeded, hasWorks } = await planOf(backend, sql, signal);
  // This also shows that the lake can be written, before Crossref is told anything.
  if (unneeded.length > 0 || (wanted.length > 0 && !hasWorks))
    await backend.changeReferences((_, references) => dropWorks(references, unneeded));

  const counts = { found: 0, missing: 0, failed: 0 };
  const unsaved = new Map<string, Work | null>();
  let nextSave = performance.now() + SAVE_EVERY_MS;
  async function save(): Promise<void> {
    const start = performance.now();
    if (unsaved.size > 0) await backend.changeReferences((_, references) => storeWorks(references, unsaved, today));
    unsaved.clear();
    nextSave = performance.now() + Math.max(SAVE_EVERY_MS, WORK_PER_SAVE * (performance.now() - start));
  }
  function showProgress(): void {
    const asked = counts.found + counts.missing + counts.failed;
    const label = `${grouped(asked)} of ${counted(wanted.length, 'identifier')} looked up, ${grouped(counts.found)} found`;
    progress(asked / wanted.length, label);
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
    if (hasWorks || counts.found > 0) await backend.changeReferences((_, references) => linkTitles(references));
  }
  return { state, ...counts, left: left(), dropped: unneeded.length };
}
