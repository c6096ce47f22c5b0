import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../base/calendar.js';
import { CarrelError } from '../base/errors.js';
import { hasEnded, ownedName } from './owner.js';

// A writer touches its lock file at each heartbeat. One whose file stays untouched for `SILENCE` counts as dead.
const HEARTBEAT = 2 * SECOND;
const SILENCE = 30 * SECOND;

/** A writer on this machine is dead when its process is. The heartbeat covers other machines, and a reused pid. */
function isAlive(folder: string, name: string): boolean {
  const beat = statSync(join(folder, name), { throwIfNoEntry: false });
  return beat !== undefined && Date.now() - beat.mtimeMs < SILENCE && !hasEnded(name);
}

/** Each writer puts down its own file and then looks for others, so two can both step back but never both go on. */
function tryLock(folder: string, own: string): boolean {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, own), '');
  const others = readdirSync(folder).filter((name) => name !== own);
  const free = !others.some((name) => isAlive(folder, name));
  for (const name of free ? others : [own]) rmSync(join(folder, name), { force: true });
  return free;
}

/**
 * Runs `work` as the only writer of a local lake, waiting for any other. A dead writer's lock holds nobody up.
 * `onWait` is called once, if there is a wait.
 */
export async function withLock<Result>(root: string, onWait: () => void, work: () => Promise<Result>): Promise<Result> {
  const folder = join(root, '.locks');
  const own = ownedName();
  const path = join(folder, own);
  for (let tries = 0; !tryLock(folder, own); tries++) {
    if (tries === 0) onWait();
    await sleep(100 + Math.random() * 200);
  }
  const heartbeat = setInterval(() => {
    // An error in a timer ends the process. That is meant, since the lake must not have two writers.
    if (!existsSync(path))
      throw new CarrelError('Another run took over the lake while this one was paused. Run it again.');
    utimesSync(path, new Date(), new Date());
  }, HEARTBEAT);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(path, { force: true });
  }
}
