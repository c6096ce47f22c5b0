import type { Period } from '../base/calendar.js';
import { storedDays } from '../lake/days.js';
import { changeAndBuild } from '../pipeline/local/ingest.js';
import type { Store } from '../store/store.js';
import { existingLake } from './existing-lake.js';
import { adviseOnChange, writeLake } from './local.js';
import { checkPeriod, checkUnusedConfig, type LakeOptions } from './options.js';
import { clearProgress, counted, grouped, print, showProgress } from './terminal.js';

export type RebuildOptions = LakeOptions & Period;

async function chosenDays(lake: Store, { from, to }: RebuildOptions): Promise<string[]> {
  return (await storedDays(lake)).filter((day) => day >= (from ?? day) && day <= (to ?? day));
}

async function rebuildStack(name: string, options: RebuildOptions): Promise<void> {
  await checkUnusedConfig(options);
  const { openStack } = await import('./stack.js');
  const stack = await openStack(name);
  const days = await chosenDays(stack.lake, options);
  await stack.requestBuilds(days);
  await print(
    `Asked the stack to rebuild ${counted(days.length, 'day')}. To follow it, run: carrel status --stack ${name}\n`,
  );
}

async function rebuildLocally(options: RebuildOptions): Promise<void> {
  await existingLake(options.lake);
  await writeLake(options, async (writing) => {
    const { services } = writing;
    const building = (day: string, done: number, total: number): void => showProgress(done / total, `building ${day}`);
    const { builds } = await changeAndBuild(() => chosenDays(services.lake, options), { building }, services);
    const changed = builds.filter((build) => build.changed).length;
    clearProgress();
    adviseOnChange(writing, { rebuild: options.from === undefined && options.to === undefined });
    await print(`Rebuilt ${counted(changed, 'day')}; ${grouped(builds.length - changed)} needed no change.\n`);
  });
}

export async function rebuildCommand(options: RebuildOptions): Promise<number> {
  const { stack } = options;
  checkPeriod(options);
  await (stack === undefined ? rebuildLocally(options) : rebuildStack(stack, options));
  return 0;
}
