import type { Lake } from '../api/lake.js';
import { type QueryEngine, uncheckedLake } from '../api/open-lake.js';
import type { LakeOptions } from '../api/options.js';
import { showProgress, warn } from './output/terminal.js';

/** The flags that say where the data is: a folder, or a deployed stack. */
export interface LakeFlags {
  readonly config?: string;
  readonly lake: string;
  readonly stack?: string;
}

/** Ctrl-C cancels a running query: Athena would go on without us, and charge for it. */
function cancellable(engine: QueryEngine): QueryEngine {
  return {
    dialect: engine.dialect,
    close: () => engine.close(),
    query(sql) {
      const cancel = new AbortController();
      const abort = (): void => cancel.abort();
      process.once('SIGINT', abort);
      return engine.query(sql, cancel.signal).finally(() => process.off('SIGINT', abort));
    },
  };
}

/** The lake that a command's flags name, with its warnings and its progress on standard error unless `listener` takes them. */
export function lakeOf(
  { lake, stack, config }: LakeFlags,
  listener: Pick<LakeOptions, 'onProgress' | 'onWarning'> = {},
): Lake {
  return uncheckedLake(
    { lake, stack, config, onWarning: warn, onProgress: ({ share, label }) => showProgress(share, label), ...listener },
    cancellable,
  ).lake;
}
