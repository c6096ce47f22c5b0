import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const isInstalled = (program) => !spawnSync(program, ['--version']).error;

/** The cores that this process may use, which in a container need not start at 0. */
export function usableCores() {
  const [, list] = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  return list.split(',').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

function timed(command, cores) {
  if (!isInstalled('time') || !isInstalled('taskset')) {
    throw new Error('The benchmark needs Linux, GNU time and taskset. On Debian: apt install time util-linux');
  }
  return ['-f', '\n%U %S %M', 'taskset', '-c', usableCores().slice(0, cores).join(), ...command];
}

function usageIn(stderr) {
  const [user, system, kibibytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { cpu: user + system, peak: (kibibytes * 1024) / 1e6 };
}

/** Runs a program on `cores` cores. The kernel's figures cover all its threads. Times are seconds, and `peak` is MB. */
export function measure(command, { cores = 1, env = {} } = {}) {
  const args = timed(command, cores);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync('time', args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: 1 << 28,
  });
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr.slice(-2000)}`);
  return { wall, ...usageIn(stderr), stdout, stderr };
}

/** Each job's results. The jobs take turns, so that a slow spell of the machine falls on all of them. */
export async function inTurn(runs, jobs) {
  const results = jobs.map(() => []);
  for (let round = 0; round < runs; round++) {
    for (const [index, job] of jobs.entries()) results[index].push(await job());
  }
  return results;
}
