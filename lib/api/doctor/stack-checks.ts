import { type OutputName, outputKeys } from '../../aws/deployment/output-keys.js';
import type { QueryEngine } from '../../query/engine.js';
import type { DeployedStack } from '../stack/deployed-stack.js';
import { accessChecks } from './access.js';
import { alertChecks } from './alerts.js';
import { athenaChecks } from './athena.js';
import { type Check, ok } from './check.js';
import { lakeChecks } from './lake.js';
import { pageChecks } from './pages.js';
import { pipelineChecks } from './pipeline.js';
import { sinceChecks } from './since.js';

function outputsCheck({ output }: DeployedStack): Check {
  const names = Object.keys(outputKeys) as OutputName[];
  return { name: 'outputs', run: async () => ok(`All ${names.map(output).length} are there.`) };
}

/** Every check of a deployed stack. None of them adds data. */
export function stackChecks(stack: DeployedStack, engine: QueryEngine): Check[] {
  return [
    outputsCheck(stack),
    ...accessChecks(stack),
    ...pipelineChecks(stack),
    ...alertChecks(stack),
    ...pageChecks(stack),
    ...lakeChecks(stack),
    ...sinceChecks(stack),
    ...athenaChecks(stack, engine),
  ];
}
