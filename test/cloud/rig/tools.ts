import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const cache = process.env.CARREL_TOOLS ?? join(homedir(), '.cache', 'carrel');

export const environments = {
  python: {
    packages: ['python=3.12', 'moto=5', 'flask', 'flask-cors', 'cfn-lint'],
    holds: ['bin/moto_server', 'bin/cfn-lint'],
  },
  trino: { packages: ['trino-server=434'], holds: ['bin/java', 'opt/trino-server/plugin/hive'] },
  node: { packages: ['nodejs=24'], holds: ['bin/node'] },
};

/** The folder of a conda environment, which is installed from conda-forge on first use. */
export async function tool(name: keyof typeof environments) {
  const { packages, holds } = environments[name];
  const prefix = join(cache, name);
  if (holds.every((path) => existsSync(join(prefix, path)))) return prefix;

  console.error(`Installing ${packages.join(' ')} into ${prefix}`);
  await rm(prefix, { recursive: true, force: true });
  try {
    const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages];
    await promisify(execFile)('micromamba', args, { maxBuffer: 1 << 26 });
  } catch (error) {
    await rm(prefix, { recursive: true, force: true });
    if (error.code !== 'ENOENT') throw error;
    throw new Error(
      'The cloud tests install moto, Trino and Node 24 with micromamba, which is not on the PATH. ' +
        'Install micromamba and run `npm run test:cloud` again.',
    );
  }
  return prefix;
}
