import { aliasesOf } from '../analysis/access/patron-aliases.js';
import { addDays, Calendar } from '../base/calendar.js';
import { QueryError, UsageError } from '../base/errors.js';
import { readAllDays, storedDays, sumOutcomes } from '../lake/days.js';
import { eraseFile, type FileErasure } from '../lake/erase-file.js';
import { eraseBefore, eraseVisitors } from '../lake/erasures.js';
import { formerPseudonymsOf, sharedRowsWarning } from '../lake/former-pseudonyms.js';
import { pseudonymsOf } from '../lake/pseudonyms.js';
import type { ReferenceStore } from '../lake/reference-store.js';
import { patronsTable } from '../lake/reference-tables.js';
import { totalsOf } from '../lake/status.js';
import { withoutDaysBefore, withoutVisitors } from '../reference/patrons/snapshots.js';
import type { Store } from '../store/store.js';
import { isOneOf } from '../views/sql-text.js';
import type { Backend, QueryableLake } from './backend.js';
import { checkedDay } from './checks.js';
import { rowsOrWarning } from './optional-rows.js';
import type { Warn } from './options.js';
import type { Queued } from './results.js';

/** Give one of `user`, `file` and `before`. */
export interface ForgetOptions {
  /** A user's name, or an address, as the log has it. */
  readonly user?: string;
  /** A file, as `status` names it. */
  readonly file?: string;
  /** The first day to keep. */
  readonly before?: string;
  /** Says what would be erased, and changes nothing. */
  readonly dryRun?: boolean;
}

/** What an erasure takes out of the lake. */
export type Erased =
  | {
      readonly kind: 'user';
      /** Null if the query that counts them failed. The erasure goes ahead all the same. */
      readonly found: { readonly requests: number; readonly sessions: number; readonly days: number } | null;
    }
  | {
      readonly kind: 'file';
      readonly name: string;
      readonly lines: number;
      /** How many different contents have had that name. */
      readonly logs: number;
      readonly otherNames: readonly string[];
      /** Longer logs that the file grew into. Its lines are counted there, and stay until those are erased too. */
      readonly heldBy: readonly string[];
    }
  | { readonly kind: 'days'; readonly before: string; readonly days: number; readonly lines: number };

export type ForgetResult = {
  readonly erased: Erased;
  /** What the erasure cannot reach, and when that goes, as sentences. */
  readonly beyondReach: readonly string[];
} & ({ readonly state: 'done' | 'dryRun' } | Queued);

interface Erasure {
  readonly erased: Erased;
  /** Returns the days that the tombstone must reach. */
  writeTombstone(store: Store): Promise<string[]>;
  /** What stays of `patrons`, if the erasure bears on it. */
  readonly patrons?: (present: string) => string;
  /** Whether the lake has session ids without a user, any of which may be the erased one's. */
  readonly leavesSessionIds?: boolean;
}

const UNJOINED_SESSIONS =
  "Requests under a session id that has found no user. The user's own go once their audit file is read, with audit: true.";

async function ofUser(name: string, { engine, key, store: records }: QueryableLake, warn: Warn): Promise<Erasure> {
  const lakeKey = await key();
  const former = formerPseudonymsOf(name, lakeKey);
  const named = [...pseudonymsOf(name, lakeKey), ...former.own];
  const aliases = await aliasesOf(named, engine).catch((error: unknown) => {
    if (!(error instanceof QueryError)) throw error;
    warn(`The patrons could not be read, so the name is erased only as it was typed: ${error.message}`);
    return [];
  });
  if (aliases.length > 0) warn('The patrons match this name with and without its @domain. The erasure takes both.');
  const own = [...named, ...aliases];
  const pseudonyms = [...own, ...former.shared];
  const sql = `SELECT count(*) AS requests, count(DISTINCT session_id) AS sessions, count(DISTINCT day) AS days,
    count(CASE WHEN ${isOneOf('visitor', own)} THEN 1 END) AS own, max(ts) AS latest
    FROM requests WHERE ${isOneOf('visitor', pseudonyms)}`;
  type Found = { requests: number; sessions: number; days: number; own: number; latest: string | null };
  const [found] = (await rowsOrWarning<Found>(engine, sql, warn, "The user's requests could not be counted")) ?? [];
  if (found?.requests === 0)
    warn('The tables hold no request of this user. Check that the name is spelled as in the log.');
  if (found ? found.own < found.requests : former.shared.length > 0)
    warn(sharedRowsWarning('The erasure takes them all.'));
  return {
    erased: {
      kind: 'user',
      found: found ? { requests: found.requests, sessions: found.sessions, days: found.days } : null,
    },
    patrons: (present) => withoutVisitors(present, pseudonyms),
    leavesSessionIds: (await readAllDays(records)).some(({ signIns = {} }) =>
      Object.values(signIns).some(({ unjoined }) => unjoined > 0),
    ),
    async writeTombstone(store) {
      // A server whose clock runs ahead has logged lines that are later than now.
      const until = Math.max(Date.now(), Date.parse(found?.latest ?? '') || 0);
      await eraseVisitors(store, own, new Date(until), former.shared);
      return storedDays(store);
    },
  };
}

async function ofFile(name: string, lake: QueryableLake): Promise<Erasure> {
  const daysOf = ({ contents }: FileErasure): string[] => [...new Set(contents.flatMap(({ days }) => days))];
  const { contents, heldBy, notices } = await eraseFile(lake.store, name, new Date(), true);
  if (contents.length + heldBy.length + notices === 0) {
    throw new UsageError(`--file: the lake has no file named ${name}. Give the name as carrel status shows it.`);
  }
  const lines = contents.reduce((sum, content) => sum + content.lines, 0);
  const otherNames = [...new Set(contents.flatMap(({ names }) => names))].filter((other) => other !== name);
  return {
    erased: { kind: 'file', name, lines, logs: contents.length, otherNames, heldBy },
    async writeTombstone(store) {
      const erasure = await eraseFile(store, name, new Date(), false);
      return erasure.anywhere ? storedDays(store) : daysOf(erasure);
    },
  };
}

async function ofDays(before: string, lake: QueryableLake): Promise<Erasure> {
  const tomorrow = addDays(new Calendar(lake.config.timezone).spanAt(Date.now()).day, 1);
  if (before > tomorrow) throw new UsageError(`--before ${before} would erase days that are yet to come, for good.`);
  const records = (await readAllDays(lake.store)).filter(({ day }) => day < before);
  return {
    erased: { kind: 'days', before, days: records.length, lines: totalsOf(sumOutcomes(records), 0).lines },
    patrons: (present) => withoutDaysBefore(present, before),
    async writeTombstone(store) {
      await eraseBefore(store, before);
      // The first day that stays is swept too, as a session may reach into it.
      return (await storedDays(store)).filter((day) => day <= before);
    },
  };
}

/** The tombstone comes first, so that a load of patrons which comes in between obeys it. */
async function carryOut(
  { writeTombstone, patrons }: Erasure,
  store: Store,
  references: ReferenceStore,
): Promise<string[]> {
  const days = await writeTombstone(store);
  if (patrons && (await store.list(`${patronsTable.name}/`)).length > 0) {
    await references(patronsTable, async (present) => patrons(present));
  }
  return days;
}

export async function forget(backend: Backend, options: ForgetOptions): Promise<ForgetResult> {
  const { user, file } = options;
  if ([user, file, options.before].filter((given) => given !== undefined).length !== 1) {
    throw new UsageError('Give one of --user, --file and --before.');
  }
  const before = checkedDay('--before', options.before) ?? '';
  const plan = (lake: QueryableLake): Promise<Erasure> => {
    if (user !== undefined) return ofUser(user, lake, backend.surroundings.warn);
    return file === undefined ? ofDays(before, lake) : ofFile(file, lake);
  };
  const { erasure, config } = await backend.read(async (lake) => ({ erasure: await plan(lake), config: lake.config }));
  const outcome = options.dryRun
    ? ({ state: 'dryRun' } as const)
    : await backend.erase((store, references) => carryOut(erasure, store, references));
  const beyondReach = [
    ...backend.copiesOutside(config),
    'Query results, reports and exports that were saved, and backups of the lake. They stay until you delete them.',
    ...(user === undefined ? [] : ['Requests that the user made while not signed in. Nothing ties those to the name.']),
    ...(erasure.leavesSessionIds ? [UNJOINED_SESSIONS] : []),
  ];
  return { ...outcome, erased: erasure.erased, beyondReach };
}
