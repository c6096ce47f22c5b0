import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { offlineEnv } from './test/support/offline.js';

const unitFiles = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((path) => `test/${path.replaceAll(sep, '/')}`)
  .filter((path) => path.endsWith('.test.ts') && !/^test\/(cloud|browser)\//.test(path));

/**
 * A mock outlives its test file, and the simulation and the handlers' tests set theirs up in supporting files. The CDK
 * leaves a large heap, which every later garbage collection would have to walk.
 */
const needsOwnProcess = (path: string) =>
  /^test\/(simulation|lambdas|stack)\//.test(path) || /\bvi\.|mockClient\(/.test(readFileSync(path, 'utf8'));

/** The tier for each edit: small modules' rules, and one pass from a log through the command line to the views. */
const QUICK = [
  /^test\/(base|text|config|duckdb)\//,
  /^test\/reference\/(?!counter|kbart|sushi|works)/,
  /^test\/catalog\/(?!platforms|labelled)/,
  /^test\/cli\/(usage|explain|terms)\./,
  /^test\/(sessions\/sessions|filter\/files|interests\/judge|views\/answers|harvest\/site|log\/any-bytes)\./,
];
const isQuick = (path: string) => QUICK.some((pattern) => pattern.test(path));

// The CDK's validator takes seconds to start in each process, so test/stack/validation.test.ts alone turns it on.
const unit = { env: { CDK_VALIDATION: 'false' } };

/**
 * To start a process and load Carrel takes longer than most test files take to run, so most files share
 * processes. A module that they import runs once for all of them: it must not register a hook as it loads.
 */
function tier(files: string[]) {
  const project = (name: string, include: string[], isolate: boolean) => ({
    extends: true as const,
    test: { ...unit, name, include, isolate, maxWorkers: '100%' },
  });
  const others = files.filter((path) => !needsOwnProcess(path));
  return [project('isolated', files.filter(needsOwnProcess), true), project('shared', others, false)];
}

/** `npm test` and `npm run test:quick` each name one of these with `--mode`. */
const tiers: Record<string, string[]> = { full: unitFiles, quick: unitFiles.filter(isQuick) };

/** Without a mode, each file has a process of its own: `npx vitest run --project unit FILE`. */
const projects = [
  { extends: true as const, test: { ...unit, name: 'unit', include: unitFiles } },
  { extends: true as const, test: { name: 'browser', include: ['test/browser/**/*.test.ts'] } },
  {
    extends: true as const,
    test: {
      name: 'cloud',
      include: ['test/cloud/**/*.test.ts'],
      // Each file has a rig of its own, which waits for much of its time and takes about 3 GB.
      maxWorkers: 2,
      globalSetup: ['test/cloud/rig/install.ts'],
      testTimeout: 900_000,
      hookTimeout: 1_800_000,
    },
  },
];

export default defineConfig(({ mode }) => ({
  test: {
    env: offlineEnv,
    globalSetup: ['test/support/build.ts'],
    setupFiles: ['test/support/cleanup.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: tiers[mode] ? tier(tiers[mode]) : projects,
  },
}));
