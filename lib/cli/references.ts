import { withScratchDuck } from '../duckdb/scratch-duck.js';
import { bucketReferences, folderReferences, type ReferenceStore } from '../lake/reference-store.js';
import type { Store } from '../store/store.js';
import type { LakeOptions } from './options.js';
import type { DeployedStack } from './stack.js';

const MEMORY_MB = 1000;

export function stackReferences({ lake, output }: DeployedStack): ReferenceStore {
  const root = `s3://${output('lakeBucket')}`;
  return (table, change) => withScratchDuck(MEMORY_MB, (duck) => bucketReferences(lake, duck, root)(table, change));
}

/** Runs `work` with the means to change the reference tables of a local lake or a stack. */
export async function changeReferences<Result>(
  options: LakeOptions,
  work: (change: ReferenceStore, lake: Store) => Promise<Result>,
): Promise<Result> {
  if (options.stack === undefined) {
    const { adviseOnChange, writeLake } = await import('./local.js');
    return writeLake(options, (writing) => {
      const { lake, duck } = writing.services;
      adviseOnChange(writing, {});
      return work(folderReferences(lake, duck), lake);
    });
  }
  const { openStack } = await import('./stack.js');
  const stack = await openStack(options.stack);
  return work(stackReferences(stack), stack.lake);
}
