import { ConfigFiles } from '../../api/config-files.js';
import { type ExplainOptions, type Explanation, openExplainer } from '../../api/explain.js';
import type { Config } from '../../config/config.js';
import { printable } from '../../text/printable.js';
import { print, warn } from '../output/terminal.js';

interface ExplainFlags extends ExplainOptions {
  readonly config?: string;
  readonly lake?: string;
  readonly json?: boolean;
}

async function configOfLake(path: string): Promise<Config> {
  const { LakeFolder } = await import('../../api/local/lake-folder.js');
  return (await new LakeFolder(path).existing()).manifest.config;
}

async function* urlsOf(given: readonly string[]): AsyncGenerator<string> {
  for (const url of given) {
    if (url !== '-') {
      yield url;
      continue;
    }
    const { createInterface } = await import('node:readline');
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
      if (line.trim() !== '') yield line;
    }
  }
}

function explanationText(explanation: Explanation): string {
  if (explanation.url === null) return 'That is not a URL. A log line that names none is excluded.\n';
  const entries = Object.entries(explanation);
  return entries.map(([name, value]) => `${name.padEnd(15)}${printable(String(value ?? '-'))}\n`).join('');
}

export async function explainCommand(urls: readonly string[], flags: ExplainFlags): Promise<number> {
  const { lake } = flags;
  const remembered = lake === undefined ? undefined : (): Promise<Config> => configOfLake(lake);
  const explain = await openExplainer(new ConfigFiles(flags.config, warn), flags, remembered);
  let separator = '';
  for await (const url of urlsOf(urls)) {
    const explanation = explain(url);
    await print(flags.json ? `${JSON.stringify(explanation)}\n` : separator + explanationText(explanation));
    separator = '\n';
  }
  return 0;
}
