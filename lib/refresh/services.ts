import type { Sources } from '../analysis/report-data.js';
import type { PageName } from '../aws/deployment/bundle-layout.js';
import type { ReferenceStore } from '../lake/reference-store.js';

export type TaskName = 'crossref' | 'vendors' | PageName;

/** What became of a task that did not throw. */
export interface TaskResult {
  /** `stopped` if its time ran out and the next run will go on with it. */
  readonly state: 'done' | 'stopped' | 'failed';
  readonly counts?: Readonly<Record<string, number>>;
  /** What went wrong or is left, as sentences. They hold no credential, no vendor's URL and no item that was read. */
  readonly notes?: readonly string[];
}

export type Outcome = { readonly task: TaskName } & (
  | TaskResult
  | { readonly state: 'failed'; readonly error: unknown }
);

/** What a refresh needs of the place where it runs. */
export interface RefreshServices {
  readonly sources: Sources;
  readonly references: ReferenceStore;
  readonly crossrefApi: string;
  readSecret(id: string): Promise<string>;
  writePage(page: PageName, html: string): Promise<void>;
  /** Is told of each task as it ends, so that a run that is killed has said how far it came. */
  report(outcome: Outcome): void;
}

export const NO_PROGRESS = 'Its time ran out before it had stored anything, so the next run may get no further.';
