import { type OutputName, outputKeys } from '../aws/deployment/output-keys.js';
import { accessChecks } from './doctor-access.js';
import { alertChecks } from './doctor-alerts.js';
import { athenaChecks } from './doctor-athena.js';
import { type Check, findingOf, ok } from './doctor-check.js';
import { lakeChecks } from './doctor-lake.js';
import { pipelineChecks } from './doctor-pipeline.js';
import { type ConfigOptions, checkConfig } from './options.js';
import { type DeployedStack, openStack } from './stack.js';
import { counted, print, printable } from './terminal.js';

function outputsCheck({ output }: DeployedStack): Check {
  const names = Object.keys(outputKeys) as OutputName[];
  return { name: 'outputs', run: async () => ok(`All ${names.map(output).length} are there.`) };
}

/** Checks a deployed stack without adding data, a line for each check. */
export async function doctorCommand(options: ConfigOptions & { readonly stack: string }): Promise<number> {
  await checkConfig(options);
  const stack = await openStack(options.stack);
  const engine = stack.engine();
  const checks = [
    outputsCheck(stack),
    ...accessChecks(stack),
    ...pipelineChecks(stack),
    ...alertChecks(stack),
    ...lakeChecks(stack),
    ...athenaChecks(stack, engine),
  ];
  const width = Math.max(...checks.map(({ name }) => name.length));
  const tally = { ok: 0, FAIL: 0, skip: 0 };
  try {
    for (const check of checks) {
      const { verdict, text } = await findingOf(check);
      tally[verdict]++;
      await print(`${verdict.padEnd(4)}  ${check.name.padEnd(width)}  ${printable(text.replaceAll(/\s+/g, ' '))}\n`);
    }
  } finally {
    await engine.close();
  }
  await print(`\n${counted(tally.ok, 'check')} passed, ${tally.FAIL} failed, ${tally.skip} skipped.\n`);
  return tally.FAIL > 0 ? 1 : 0;
}
