import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { builtInCatalogData } from '../../lib/catalog/built-in.js';
import { folderWith } from '../support/folders.js';

/** Runs the checkout's app as the CDK does, from a folder that holds `files`. */
function synthIn(files, context = {}) {
  const cwd = folderWith(files);
  const out = join(cwd, 'cdk.out');
  const env = { ...process.env, CDK_OUTDIR: out, CDK_CONTEXT_JSON: JSON.stringify(context) };
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const { status, stderr } = spawnSync(process.execPath, ['--import', tsx, resolve('bin/app.ts')], {
    cwd,
    env,
    encoding: 'utf8',
  });
  const json = (...path) => JSON.parse(readFileSync(join(out, ...path), 'utf8'));
  return { status, stderr, out, json };
}

const NO_BUNDLING = { 'aws:cdk:bundling-stacks': [] };

it('uses the defaults without a carrel.yaml', () => {
  const { json } = synthIn({}, NO_BUNDLING);
  expect(json('Carrel.template.json').Outputs).toMatchObject({
    CarrelFeeds: { Value: 'default' },
    CarrelTimezone: { Value: 'UTC' },
  });
});

it('takes another config and another name from its context', () => {
  const files = { 'carrel.yaml': 'timezone: Asia/Tokyo', 'trial.yaml': 'timezone: Europe/Oslo' };
  const { json } = synthIn(files, { ...NO_BUNDLING, config: 'trial.yaml', name: 'Trial' });
  expect(json('Trial.template.json').Outputs.CarrelTimezone.Value).toBe('Europe/Oslo');
});

it('refuses a bad config by its path, without a stack trace', () => {
  const { status, stderr } = synthIn({ 'carrel.yaml': 'feeds: { a: { profile: nope } }' });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('feeds.a.profile') });
  expect(stderr).not.toMatch(/^\s+at /m);
});

// Elsewhere, staging fetches the binding, and these tests use no network.
it.runIf(existsSync('node_modules/@duckdb/node-bindings-linux-x64'))(
  'stages one asset with the handlers, carrel.yaml, the catalogue and DuckDB',
  () => {
    const { out, json } = synthIn({ 'carrel.yaml': 'timezone: Asia/Tokyo' });
    const [asset, ...others] = readdirSync(out).filter((name) => name.startsWith('asset.'));
    expect(others).toEqual([]);
    expect(readdirSync(join(out, asset)).sort()).toEqual([
      'build.mjs',
      'catalog.json',
      'config.json',
      'lib',
      'node_modules',
      'package.json',
      'scan.mjs',
      'split.mjs',
    ]);
    expect(readdirSync(join(out, asset, 'node_modules/@duckdb/node-bindings-linux-x64'))).toContain('libduckdb.so');
    expect(json(asset, 'config.json').timezone).toBe('Asia/Tokyo');
    expect(json(asset, 'catalog.json')).toEqual(builtInCatalogData());

    // Were the hash blind to the config, a changed one would never be deployed.
    expect(readdirSync(synthIn({ 'carrel.yaml': 'timezone: Europe/Oslo' }).out)).not.toContain(asset);
  },
);

it('is exported by the built package', () => {
  const script = "console.log(Object.keys(await import('carrel')).join())";
  expect(spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }).stdout).toBe(
    'Carrel\n',
  );
});
