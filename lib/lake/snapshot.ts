import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { DAY } from '../base/calendar.js';
import { codeOf } from '../base/errors.js';
import { hasEnded, ownedName } from '../store/owner.js';
import { faultOfFile } from './damage/parquet-file.js';
import { type DayRecord, dayKey } from './days.js';
import type { Table } from './tables.js';

const PREFIX = '.query-';
const FILE = 'data.parquet';
const LINK_TRIES = 3;

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** The files of a table that has one for each day. */
export interface DailyFiles {
  /** Groups of files that one version of `build` made, and that so have the same columns. Each starts with a sound one. */
  readonly alike: readonly (readonly string[])[];
  /** Files that their day's record does not vouch for, as during a build or after damage. */
  readonly unknown: readonly string[];
}

function recordOf(root: string, day: string): DayRecord | undefined {
  try {
    return JSON.parse(readFileSync(join(root, dayKey(day)), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Names the version of `build` that made a file, if the record is of that very file. An old record's rules stand for it. */
function makerOf(table: string, path: string, record: DayRecord | undefined): number | string | undefined {
  if (!record?.fingerprint) return undefined;
  if (record.sizes && record.sizes[table] !== statSync(path, { throwIfNoEntry: false })?.size) return undefined;
  return record.build ?? record.rules;
}

/**
 * Holds a local lake's published files still, by hard links. DuckDB opens a file once for its layout and again for
 * its rows, so a rename in between gives an error, or a mixture of both files.
 */
export class Snapshot {
  /** For each path that was handed out, the file's place in the lake. */
  readonly origins = new Map<string, string>();
  private readonly folder: string;

  constructor(private readonly root: string) {
    this.folder = join(root, PREFIX + ownedName());
    process.once('exit', this.close);
  }

  /** A table's files, or those of `days`. Each path ends in its day, one character and `data.parquet`. */
  files(table: string, days?: readonly string[]): string[] {
    const partitions = days?.map((day) => `day=${day}`) ?? namesIn(join(this.root, table));
    return partitions.flatMap((partition) => this.hold(join(table, partition)) ?? []);
  }

  /** The files of each of `tables`, or those of `days`, grouped by the days' records so that none need be parsed. */
  dailyFiles(tables: readonly Table[], days?: readonly string[]): [Table, DailyFiles][] {
    // The records are read after the files are held, so one that tells of an older build is never of a newer file.
    const held = tables.map((table) => ({ table, paths: this.files(table.name, days) }));
    const records = new Map<string, DayRecord | undefined>();
    return held.map(({ table, paths }) => {
      const alike = new Map<number | string, string[]>();
      const unknown: string[] = [];
      for (const path of paths) {
        const day = path.slice(-`2024-01-31/${FILE}`.length, -`/${FILE}`.length);
        if (!records.has(day)) records.set(day, recordOf(this.root, day));
        const maker = makerOf(table.name, path, records.get(day));
        if (maker !== undefined && alike.has(maker)) alike.get(maker)?.push(path);
        else if (maker === undefined || faultOfFile(path)) unknown.push(path);
        else alike.set(maker, [path]);
      }
      return [table, { alike: [...alike.values()], unknown }];
    });
  }

  /** The file of a table that has no partitions. */
  file(table: string): string | undefined {
    return this.hold(table);
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    if (existsSync(this.folder)) rmSync(this.folder, { recursive: true, force: true });
  };

  private hold(partition: string): string | undefined {
    const path = this.link(partition);
    if (path) this.origins.set(path, join(partition, FILE));
    return path;
  }

  /** Links a published file, and returns the path to read it by. `undefined` if there is no such file. */
  private link(partition: string): string | undefined {
    const published = join(this.root, partition, FILE);
    // All links lie in one folder, as a folder for each day would take longer to make and remove than most queries.
    const held = join(this.folder, join(partition, FILE).replaceAll(sep, '.'));
    // A link fails if its file is replaced at that very moment.
    for (let tries = 1; existsSync(published); tries++) {
      try {
        mkdirSync(this.folder, { recursive: true });
        linkSync(published, held);
        return held;
      } catch (error) {
        // A lake that is read-only, full, or on a disk without links must still answer.
        if (codeOf(error) !== 'ENOENT' || tries === LINK_TRIES) return published;
      }
    }
    return undefined;
  }
}

/** Deletes the links that a killed query left behind, which would otherwise keep erased rows on the disk. */
export function removeDeadSnapshots(root: string): void {
  for (const name of namesIn(root).filter((each) => each.startsWith(PREFIX))) {
    const made = statSync(join(root, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (hasEnded(name.slice(PREFIX.length)) || Date.now() - made > DAY) {
      rmSync(join(root, name), { recursive: true, force: true });
    }
  }
}
