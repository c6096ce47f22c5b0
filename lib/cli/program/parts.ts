import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_CHUNK_BYTES, MAX_THREADS, MAX_TOP } from '../../api/checks.js';
import { DEFAULT_LAKE } from '../../api/options.js';
import { isDay, normaliseDay } from '../../base/calendar.js';

/** Takes a command's exit code. */
export type Done = (exitCode: number) => void;

export function day(text: string): string {
  if (!isDay(normaliseDay(text))) throw new InvalidArgumentError('Give a day with its year first, such as 2024-01-31.');
  return normaliseDay(text);
}

export function chunkBytes(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_CHUNK_BYTES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number of bytes from 1 to ${MAX_CHUNK_BYTES}.`);
}

export function count(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_TOP) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_TOP}.`);
}

export function oneOf(flags: string, description: string, ...choices: [string, ...string[]]): Option {
  const option = new Option(flags, description).choices(choices).default(choices[0]);
  const parse = option.parseArg;
  return option.argParser((text: string, previous) => parse?.(text.toLowerCase(), previous));
}

export function threads(): Option {
  return new Option('--threads <n>', 'how many threads a large job may use (default: 2, or 1 on one core)')
    .argParser((text) => {
      if (/^[1-9]\d?$/.test(text) && Number(text) <= MAX_THREADS) return Number(text);
      throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_THREADS}.`);
    })
    .conflicts('stack');
}

export function command(parent: Command, usage: string, description: string, ...examples: string[]): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--config <file>', 'the settings (default: ./carrel.yaml, or those that the lake remembers)')
    .addHelpText('after', `\nExample:\n${examples.map((example) => `  carrel ${example}\n`).join('')}`);
}

export function dataCommand(...definition: Parameters<typeof command>): Command {
  return command(...definition)
    .addOption(new Option('--lake <dir>', 'a local lake').default(DEFAULT_LAKE))
    .addOption(new Option('--stack <name>', 'a deployed stack, in place of a local lake').conflicts('lake'));
}
