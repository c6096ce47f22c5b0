export const stepNames = ['split', 'scan', 'build'] as const;

export type StepName = (typeof stepNames)[number];

/** The handler of the scheduled function, which is no step of the pipeline and has a bundle of its own. */
export const REFRESH = 'refresh';

/** Files beside the handlers. They travel in the bundle because a function's environment holds only 4 KB. */
export const bundleFiles = { config: 'config.json', catalog: 'catalog.json' } as const;

/** What the stack tells a function through its environment. */
export type Setting =
  | 'CARREL_RAW_BUCKET'
  | 'CARREL_LAKE_BUCKET'
  | 'CARREL_WORK_BUCKET'
  | 'CARREL_KEY_SECRET'
  | 'CARREL_SCAN_QUEUE'
  | 'CARREL_BUILD_QUEUE'
  | 'CARREL_CHUNK_BYTES'
  | 'CARREL_PAGES_BUCKET'
  | 'CARREL_WORKGROUP'
  | 'CARREL_DATABASE'
  | 'CARREL_CROSSREF_API';

/** The body of the daily schedule's message on the split queue. */
export const SWEEP_REQUEST = { job: 'sweep' } as const;

/** The keys of all that the refresh writes to its bucket. */
export const pageKeys = { dashboard: 'dashboard.html', report: 'report.html' } as const;

export type PageName = keyof typeof pageKeys;
