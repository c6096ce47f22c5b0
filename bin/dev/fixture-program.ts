import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const KEY = 'the key of the fixture lakes';

/** Returns a function that runs a built Carrel in a fixture's folder, and gives what it printed. */
export function carrelIn(folder: string, program = 'dist/carrel.js'): (args: string[], exitCode?: number) => string {
  return (args, exitCode = 0) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [resolve(program), ...args], {
      cwd: folder,
      env: { ...process.env, CARREL_KEY: KEY },
      encoding: 'utf8',
    });
    if (status !== exitCode) throw new Error(`carrel ${args.join(' ')} ended with ${status}: ${stderr}`);
    return stdout;
  };
}

export function writeJson(path: string, value: unknown): void {
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}
