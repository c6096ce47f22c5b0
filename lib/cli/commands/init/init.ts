import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { DEFAULT_CONFIG_FILE } from '../../../api/config-files.js';
import { surveyLogs } from '../../../api/survey-logs.js';
import { UsageError } from '../../../base/errors.js';
import { printableLines } from '../../../text/printable.js';
import { print, warn } from '../../output/terminal.js';
import { initialConfig } from './config-text.js';

export async function initCommand(
  path: string,
  { config: out = DEFAULT_CONFIG_FILE }: { readonly config?: string },
): Promise<number> {
  if (existsSync(out)) throw new UsageError(`${out} exists, and init never overwrites. Name a new file with --config.`);
  const { survey, layouts } = await surveyLogs(path, warn);
  const { yaml, summary } = initialConfig(survey, layouts);
  await writeFile(out, yaml, { flag: 'wx' });
  const next = `carrel ingest ${path}${out === DEFAULT_CONFIG_FILE ? '' : ` --config ${out}`}`;
  const task = layouts.doubt ? 'Choose a format line in it' : 'Look it over';
  await print(printableLines(`${summary.join('\n')}\n\nWrote ${out}. ${task}, and then run: ${next}\n`));
  return 0;
}
