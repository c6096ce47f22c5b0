import { isDay } from '../base/calendar.js';
import { inBatches } from '../base/in-batches.js';
import type { Fate } from '../interests/judge.js';
import { jsonText } from '../store/json.js';
import type { Store } from '../store/store.js';
import { layout } from './layout.js';
import { activityTable, interestsTable, loginsTable, optionalTables, type Table, tables } from './tables.js';

/** The outcomes of lines that fit their format, and so have a day. */
export const datedOutcomes = ['asset', 'bot', 'excluded', 'duplicate', 'kept'] as const;
export type DatedOutcome = (typeof datedOutcomes)[number];
export type OutcomeCounts = Record<DatedOutcome, number>;

export function noOutcomes(): OutcomeCounts {
  return { asset: 0, bot: 0, excluded: 0, duplicate: 0, kept: 0 };
}

/** How many actions each interest filter dropped, and how many were kept. */
export type FateCounts = Record<Fate, number>;

export function noFates(): FateCounts {
  return { by_behaviour: 0, further_page: 0, by_interest: 0, kept: 0 };
}

/** How a feed's readers were known on one day. */
export interface SignIns {
  /** The session ids that found a user in the audit log, and those that did not. */
  readonly joined: number;
  readonly unjoined: number;
  readonly hasUsers: boolean;
  readonly hasAuditFile: boolean;
}

/** What a day's published tables were made from. */
export interface DayRecord {
  readonly day: string;
  /** A hash of the fragments, rules and erasures that it was built from. Null while the tables are being replaced. */
  readonly fingerprint: string | null;
  /** The version of `build` that made its tables. A record of format 1 has none. */
  readonly build?: number;
  /** The stamp of the rules that it was built under. */
  readonly rules: string;
  /** The stamp of the erasures that its tables obey. */
  readonly erased?: string;
  /** The stamp of the erasures that have been removed from its stored fragments. */
  readonly purged?: string;
  /** The chunks whose lines it holds. */
  readonly chunks: readonly string[];
  readonly feeds: Readonly<Record<string, OutcomeCounts>>;
  /** What the interest filters did with the day's served actions. It is set for as long as the day may have a file of `interests`. */
  readonly interests?: FateCounts;
  /** It is set for as long as the day may have a file of `logins`. */
  readonly hasLogins?: true;
  /** By feed. A record of an older build has none. */
  readonly signIns?: Readonly<Record<string, SignIns>>;
  /** Set once the join has taken a name or an erased user's line out of one of the day's fragments. */
  readonly wasCleaned?: true;
  /** With `alerts.accounts`, a mark for each of the day's rows of `account_alerts`. */
  readonly flagged?: readonly string[];
  /** The size in bytes of each table's file. A record from before sizes were kept has none. */
  readonly sizes?: Readonly<Record<string, number>>;
}

/** Whether a day may have a file of the table, as far as its record tells. */
export function mayHave({ interests, hasLogins }: DayRecord, table: Table): boolean {
  if (!optionalTables.includes(table)) return true;
  return Boolean((table === interestsTable && interests) || (table === loginsTable && hasLogins));
}

/** False for a day that has only an audit file, and so says nothing about use. */
export const hasAccessLog = ({ feeds, signIns }: DayRecord): boolean => !signIns || Object.keys(feeds).length > 0;

/** The names of the tables that have a file for the record's day. */
export function publishedTables(record: DayRecord): string[] {
  if (record.sizes) return Object.keys(record.sizes);
  // Only the first release kept no sizes, and it had no `activity`.
  return tables.filter((table) => table !== activityTable && mayHave(record, table)).map(({ name }) => name);
}

export const dayKey = (day: string): string => `${layout.days}${day}.json`;

/** A record that is cut off counts as missing, since a build can make it again. */
export async function readDay(lake: Store, day: string): Promise<DayRecord | undefined> {
  const document = await lake.read(dayKey(day));
  try {
    return document && JSON.parse(document.body.toString());
  } catch {
    return undefined;
  }
}

export function writeDay(lake: Store, record: DayRecord): Promise<void> {
  return lake.write(dayKey(record.day), jsonText(record));
}

/** Every day that has a record, in order. */
export async function recordedDays(lake: Store): Promise<string[]> {
  return (await lake.list(layout.days)).flatMap(({ key }) => /\/(\d{4}-\d\d-\d\d)\.json$/.exec(key)?.[1] ?? []);
}

export async function readAllDays(lake: Store): Promise<DayRecord[]> {
  const records = await inBatches(await recordedDays(lake), (day) => readDay(lake, day));
  return records.filter((record) => record !== undefined);
}

export function sumOutcomes(records: readonly (DayRecord | undefined)[]): OutcomeCounts {
  const sum = noOutcomes();
  for (const counts of records.flatMap((record) => Object.values(record?.feeds ?? {}))) {
    for (const outcome of datedOutcomes) sum[outcome] += counts[outcome];
  }
  return sum;
}

/** Every day that has fragments or published files, in order. */
export async function storedDays(lake: Store): Promise<string[]> {
  const [fragments, data, records] = await Promise.all([
    lake.folders(layout.fragments),
    lake.folders(layout.data),
    lake.list(layout.days),
  ]);
  const names = [...fragments, ...data, ...records.map(({ key }) => key)];
  return [...new Set(names.map((name) => /\d{4}-\d\d-\d\d/.exec(name)?.[0] ?? ''))].filter(isDay).sort();
}
