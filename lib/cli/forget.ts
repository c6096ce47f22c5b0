import { addDays, Calendar } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import type { Config } from '../config/config.js';
import { readAllDays, storedDays, sumOutcomes } from '../lake/days.js';
import { eraseFile, type FileErasure } from '../lake/erase-file.js';
import { eraseBefore, eraseVisitors } from '../lake/erasures.js';
import { pseudonymsOf } from '../lake/pseudonyms.js';
import { folderReferences, type ReferenceStore } from '../lake/reference-store.js';
import { patronsTable } from '../lake/reference-tables.js';
import { totalsOf } from '../lake/status.js';
import { withoutDaysBefore, withoutVisitors } from '../reference/patrons/snapshots.js';
import type { Store } from '../store/store.js';
import { isOneOf } from '../views/sql-text.js';
import { leftoversText } from './forget-leftovers.js';
import { rowsOrWarning } from './optional-rows.js';
import type { LakeOptions } from './options.js';
import { type Reader, withReader } from './reader.js';
import { stackReferences } from './references.js';
import { clearProgress, counted, print, printable, showProgress, warn } from './terminal.js';

export interface ForgetOptions extends LakeOptions {
  readonly user?: string;
  readonly file?: string;
  readonly before?: string;
  readonly dryRun?: boolean;
}

interface Erasure {
  /** What goes, to follow "Erased". */
  readonly what: string;
  /** Why some of what was asked for stays. */
  readonly refusal?: string;
  /** Writes the tombstone, and returns the days that it must reach. */
  apply(lake: Store): Promise<string[]>;
  /** What stays of `patrons`, if the erasure bears on it. */
  readonly patrons?: (present: string) => string;
}

async function ofUser(name: string, { engine, key }: Reader): Promise<Erasure> {
  const pseudonyms = pseudonymsOf(name, await key());
  const sql = `SELECT count(*) AS requests, count(DISTINCT session_id) AS sessions, count(DISTINCT day) AS days,
    max(ts) AS latest FROM requests WHERE ${isOneOf('visitor', pseudonyms)}`;
  type Found = { requests: number; sessions: number; days: number; latest: string | null };
  const [found] = (await rowsOrWarning<Found>(engine, sql, "The user's requests could not be counted")) ?? [];
  if (found?.requests === 0)
    warn('The tables hold no request of this user. Check that the name is spelled as in the log.');
  return {
    what: found
      ? `the user's ${counted(found.requests, 'request')} in ${counted(found.sessions, 'session')} on ${counted(found.days, 'day')}`
      : "the user's requests",
    patrons: (present) => withoutVisitors(present, pseudonyms),
    async apply(lake) {
      // A server whose clock runs ahead has logged lines that are later than now.
      const until = Math.max(Date.now(), Date.parse(found?.latest ?? '') || 0);
      await eraseVisitors(lake, pseudonyms, new Date(until));
      return storedDays(lake);
    },
  };
}

async function ofFile(name: string, reader: Reader): Promise<Erasure> {
  const daysOf = ({ contents }: FileErasure): string[] => [...new Set(contents.flatMap(({ days }) => days))];
  const { contents, heldBy, notices } = await eraseFile(reader.lake, name, new Date(), true);
  if (contents.length + heldBy.length + notices === 0) {
    throw new UsageError(`--file: the lake has no file named ${name}. Give the name as carrel status shows it.`);
  }
  const lines = contents.reduce((sum, content) => sum + content.lines, 0);
  const others = [...new Set(contents.flatMap(({ names }) => names))].filter((other) => other !== name);
  const logs = contents.length > 1 ? ` in ${counted(contents.length, 'log')}` : '';
  return {
    what: `${counted(lines, 'line')} of ${name}${logs}${others.length > 0 ? ` (also known as ${others.join(', ')})` : ''}`,
    refusal:
      heldBy.length > 0
        ? `${name} grew into ${heldBy.join(', ')}, where its lines are counted and stay. Forget that by its own name.`
        : undefined,
    async apply(lake) {
      const erased = await eraseFile(lake, name, new Date(), false);
      return erased.anywhere ? storedDays(lake) : daysOf(erased);
    },
  };
}

async function ofDays(before: string, { lake, config }: Reader): Promise<Erasure> {
  const tomorrow = addDays(new Calendar((await config()).timezone).spanAt(Date.now()).day, 1);
  if (before > tomorrow) throw new UsageError(`--before ${before} would erase days that are yet to come, for good.`);
  const records = (await readAllDays(lake)).filter(({ day }) => day < before);
  const { lines } = totalsOf(sumOutcomes(records), 0);
  return {
    what: `${counted(records.length, 'day')} before ${before}, with ${counted(lines, 'line')}`,
    patrons: (present) => withoutDaysBefore(present, before),
    async apply(lake) {
      await eraseBefore(lake, before);
      // That day too, as a session may reach into it.
      return (await storedDays(lake)).filter((day) => day <= before);
    },
  };
}

function plan({ user, file, before = '' }: ForgetOptions, reader: Reader): Promise<Erasure> {
  if (user !== undefined) return ofUser(user, reader);
  return file === undefined ? ofDays(before, reader) : ofFile(file, reader);
}

/** After the tombstone, which a load that comes in between obeys. */
async function erasePatrons({ patrons }: Erasure, lake: Store, change: ReferenceStore): Promise<void> {
  if (!patrons || (await lake.list(`${patronsTable.name}/`)).length === 0) return;
  await change(patronsTable, async (present) => patrons(present));
}

async function eraseLocally(erasure: Erasure, options: ForgetOptions): Promise<void> {
  const [{ writeLake }, { changeAndBuild }] = await Promise.all([
    import('./local.js'),
    import('../pipeline/local/ingest.js'),
  ]);
  const building = (day: string, done: number, total: number): void => showProgress(done / total, `erasing ${day}`);
  await writeLake(options, ({ services }) => {
    const { lake, duck } = services;
    const erase = async (): Promise<string[]> => {
      const days = await erasure.apply(lake);
      await erasePatrons(erasure, lake, folderReferences(lake, duck));
      return days;
    };
    return changeAndBuild(erase, { building }, services);
  });
  clearProgress();
}

async function eraseOnStack(erasure: Erasure, name: string): Promise<void> {
  const { openStack } = await import('./stack.js');
  const stack = await openStack(name);
  const days = await erasure.apply(stack.lake);
  await erasePatrons(erasure, stack.lake, stackReferences(stack));
  await stack.requestBuilds(days, 'erase');
}

export async function forgetCommand(options: ForgetOptions): Promise<number> {
  const { user, file, before, stack, dryRun } = options;
  if ([user, file, before].filter((given) => given !== undefined).length !== 1) {
    throw new UsageError('Give one of --user, --file and --before.');
  }
  const [erasure, config] = await withReader(
    options,
    async (reader): Promise<[Erasure, Config]> => [await plan(options, reader), await reader.config()],
  );
  const what = printable(erasure.what);
  if (dryRun) await print(`Would erase ${what}. Nothing was changed.\n`);
  else if (stack === undefined) {
    await eraseLocally(erasure, options);
    await print(`Erased ${what}.\n`);
  } else {
    await eraseOnStack(erasure, stack);
    await print(`Asked the stack to erase ${what}. Until it has, carrel status --stack ${stack} says so.\n`);
  }
  await print(leftoversText(config, { onStack: stack !== undefined, ofUser: user !== undefined }));
  if (erasure.refusal) warn(erasure.refusal);
  return erasure.refusal ? 1 : 0;
}
