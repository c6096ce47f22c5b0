import { statSync } from 'node:fs';
import type { Config } from '../../config/config.js';
import { folderReferences } from '../../lake/reference-store.js';
import type { BuildResult } from '../../pipeline/build/build.js';
import { changeAndBuild } from '../../pipeline/local/ingest.js';
import type { Upload } from '../../pipeline/messages.js';
import { failedUploads } from '../../pipeline/retry.js';
import type { Change, IngestOptions, RebuildOptions, Surroundings } from '../backend.js';
import { feedChooser, type LocalFile } from '../log-files.js';
import type { IngestDone, RebuildResult, RetryResult } from '../results.js';
import { storedDaysIn } from '../stored-days.js';
import { ingestUploads } from './ingest.js';
import type { LakeFolder } from './lake-folder.js';
import { type LockedLake, type WriteOptions, writeLake } from './write-lake.js';

/** The calls that change a local lake. Each holds the lake's lock while it runs. */
export class LocalWriter {
  constructor(
    private readonly folder: LakeFolder,
    private readonly surroundings: Surroundings,
  ) {}

  ingest(files: readonly LocalFile[], { feed, again, threads, chunkBytes }: IngestOptions): Promise<IngestDone> {
    let uploads: Upload[] = [];
    // An unknown feed is refused before a new lake is made.
    const check = ({ feeds }: Config): void => {
      const feedOf = feedChooser(
        feeds.map(({ name }) => name),
        feed,
        this.surroundings.warn,
      );
      const uploaded = new Date();
      uploads = files.map((file) => ({
        uploaded,
        again,
        name: file.name,
        source: file.path,
        bytes: file.bytes,
        modified: file.modified,
        feed: feedOf(file),
      }));
    };
    return this.write({ threads, chunkBytes, check }, (lake) => ingestUploads(uploads, lake, this.surroundings, again));
  }

  retry(): Promise<RetryResult> {
    return this.write({}, async (lake) => {
      // A file may have been copied again since it failed, so its size is taken anew.
      const uploads = (await failedUploads(lake.services.lake, new Date())).map((upload) => ({
        ...upload,
        bytes: statSync(upload.source, { throwIfNoEntry: false })?.size ?? 0,
      }));
      return { ...(await ingestUploads(uploads, lake, this.surroundings)), retried: uploads.map(({ name }) => name) };
    });
  }

  rebuild(options: RebuildOptions): Promise<RebuildResult> {
    return this.write({ threads: options.threads }, async (lake) => {
      const builds = await this.build(lake, 'building', () => storedDaysIn(lake.services.lake, options));
      lake.advise({ rebuild: options.from === undefined && options.to === undefined });
      const changed = builds.filter((build) => build.changed).map(({ day }) => day);
      return { state: 'done', days: builds.map(({ day }) => day), changed };
    });
  }

  async create(): Promise<void> {
    const { timezone } = await this.write({}, async ({ services }) => services.config);
    this.surroundings.warn(
      `There was no lake in ${this.folder.name}, so one was made. Its time zone is ${timezone}, which cannot be changed.`,
    );
  }

  changeReferences<Result>(change: Change<Result>): Promise<Result> {
    return this.write({}, ({ services: { lake, duck }, advise }) => {
      advise({});
      return change(lake, folderReferences(lake, duck));
    });
  }

  async erase(writeTombstone: Change<readonly string[]>): Promise<void> {
    await this.write({}, (locked) => {
      const { lake, duck } = locked.services;
      return this.build(locked, 'erasing', () => writeTombstone(lake, folderReferences(lake, duck)));
    });
  }

  private write<Result>(options: WriteOptions, work: (lake: LockedLake) => Promise<Result>): Promise<Result> {
    return writeLake(this.folder, this.surroundings, options, work);
  }

  /** Builds and sweeps the days that `change` returns. `doing` is what the progress calls that. */
  private async build(
    { services }: LockedLake,
    doing: string,
    change: () => Promise<readonly string[]>,
  ): Promise<readonly BuildResult[]> {
    const building = (day: string, done: number, total: number): void =>
      this.surroundings.progress(done / total, `${doing} ${day}`);
    return (await changeAndBuild(change, { building }, services)).builds;
  }
}
