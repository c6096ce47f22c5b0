import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { spawnCarrel } from './support/cli.js';
import { folderWith } from './support/folders.js';
import { line } from './support/logs.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

/** What an install would leave, without a registry: the package's files, and links to its dependencies alone. */
function install(folder) {
  const root = join(folder, 'node_modules', manifest.name);
  // Packing runs `prepare`, which would empty dist/ under the other tests, so a copy without scripts is packed.
  const copy = folderWith({ 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  for (const name of ['dist', 'lib', 'docs']) cpSync(name, join(copy, name), { recursive: true });
  const listing = execFileSync('npm', ['pack', '--dry-run', '--json', '--offline'], { cwd: copy, encoding: 'utf8' });
  for (const { path } of JSON.parse(listing)[0].files) cpSync(join(copy, path), join(root, path));
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join('node_modules', name)), link);
  }
  return join(root, manifest.bin.carrel);
}

it('the packed files ingest and query under plain node, without the CDK or any development dependency', async () => {
  const folder = folderWith({
    'a.log': [line({ url: 'https://www.jstor.org/stable/pdf/11.pdf' })],
    'carrel.yaml': 'timezone: Europe/Paris\n',
  });
  const program = install(folder);
  expect(Object.keys(manifest.dependencies)).not.toContain('aws-cdk-lib');
  expect(manifest.peerDependenciesMeta['aws-cdk-lib']).toEqual({ optional: true });
  expect(readFileSync(program, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(await spawnCarrel(folder, ['ingest', 'a.log'], { program })).toMatchObject({ code: 0, stderr: '' });
  const { code, stdout, stderr } = await spawnCarrel(folder, ['query', 'FROM database_usage', '--format', 'json'], {
    program,
  });
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject([{ database_name: 'JSTOR', downloads: 1 }]);
});

it('the packed library ingests and queries without the CDK, and prints nothing', () => {
  const folder = folderWith({ 'a.log': [line({ url: 'https://www.jstor.org/stable/pdf/11.pdf' })] });
  install(folder);
  const script = `import { openLake } from 'carrel/lake';
    const lake = await openLake({ lake: './lake' });
    await lake.ingest(['a.log']);
    console.log(JSON.stringify(await lake.query('SELECT database_name, downloads FROM database_usage')));
    await lake.close();`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect({ stdout, stderr }).toEqual({ stdout: '[{"database_name":"JSTOR","downloads":1}]\n', stderr: '' });
});
