import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Duck } from './duck.js';

/** Runs `work` with a DuckDB outside any lake, whose files are gone afterwards. */
export async function withScratchDuck<Result>(
  memoryMb: number,
  work: (duck: Duck) => Promise<Result>,
): Promise<Result> {
  const scratch = await mkdtemp(join(tmpdir(), 'carrel-scratch-'));
  const duck = await Duck.open(scratch, memoryMb);
  try {
    return await work(duck);
  } finally {
    duck.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
