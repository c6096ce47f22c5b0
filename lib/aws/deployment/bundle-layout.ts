export const stepNames = ['split', 'scan', 'build'] as const;

export type StepName = (typeof stepNames)[number];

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
  | 'CARREL_CHUNK_BYTES';

/** The body of the daily schedule's message on the split queue. */
export const SWEEP_REQUEST = { job: 'sweep' } as const;
