import { isDay } from '../base/calendar.js';
import type { Fate } from '../interests/judge.js';
import { jsonText, readJson, readJsonBelow } from '../store/json.js';
import type { Store } from '../store/store.js';
import { layout } from './layout.js';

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

/** What a day's published tables were made from. */
export interface DayRecord {
  readonly day: string;
  /** A hash of the fragments, rules and erasures that it was built from. Null while the tables are being replaced. */
  readonly fingerprint: string | null;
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
}

export const dayKey = (day: string): string => `${layout.days}${day}.json`;

export function readDay(lake: Store, day: string): Promise<DayRecord | undefined> {
  return readJson<DayRecord>(lake, dayKey(day));
}

export function writeDay(lake: Store, record: DayRecord): Promise<void> {
  return lake.write(dayKey(record.day), jsonText(record));
}

export async function readAllDays(lake: Store): Promise<DayRecord[]> {
  return [...(await readJsonBelow<DayRecord>(lake, layout.days)).values()];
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
