import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { run } from './rig/processes.js';
import { synthesise } from './rig/synth.js';
import { tool } from './rig/tools.js';
import { SAMPLE_CONFIG } from './sample-uploads.js';

const SUPPRESSED = {
  W3005: 'The CDK makes each function depend on its role, which the function refers to anyway.',
};

it.each([undefined, SAMPLE_CONFIG, 'test/cases/refresh.yaml'])(
  'cfn-lint finds nothing in the template for the config %s',
  async (config) => {
    const folder = await mkdtemp(join(tmpdir(), 'carrel-lint-'));
    onTestFinished(() => rm(folder, { recursive: true, force: true }));
    const { templatePath } = await synthesise(folder, { config });
    // conda-forge's cfn-lint launcher is broken.
    const { code, stdout, stderr } = await run(join(await tool('python'), 'bin', 'python'), [
      '-c',
      'from cfnlint.runner import main; main()',
      templatePath,
      '--ignore-checks',
      ...Object.keys(SUPPRESSED),
    ]);
    expect({ code, stdout }, stderr).toEqual({ code: 0, stdout: '' });
  },
);
