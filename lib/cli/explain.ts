import { existsSync } from 'node:fs';
import { catalogWith } from '../catalog/built-in.js';
import { type Config, defaultConfig, feedNamed } from '../config/config.js';
import { type Explanation, explainer } from '../pipeline/scan/explain.js';
import { type ConfigOptions, chosenFeed, DEFAULT_CONFIG_FILE, readConfig } from './options.js';
import { print, printable } from './terminal.js';

export interface ExplainOptions extends ConfigOptions {
  readonly feed?: string;
  readonly lake?: string;
  readonly json?: boolean;
}

async function configOf({ config, lake }: ExplainOptions): Promise<Config> {
  if (config !== undefined) return readConfig(config);
  if (lake === undefined) return existsSync(DEFAULT_CONFIG_FILE) ? readConfig(DEFAULT_CONFIG_FILE) : defaultConfig;
  const { existingLake } = await import('./existing-lake.js');
  return (await existingLake(lake)).manifest.config;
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

export async function explainCommand(urls: readonly string[], options: ExplainOptions): Promise<number> {
  const config = await configOf(options);
  const names = config.feeds.map(({ name }) => name);
  const feed = options.feed === undefined ? config.feeds[0] : feedNamed(config, chosenFeed(names, options.feed));
  const explain = explainer(feed, catalogWith(config.catalog));
  let separator = '';
  for await (const url of urlsOf(urls)) {
    const explanation = explain(url);
    await print(options.json ? `${JSON.stringify(explanation)}\n` : separator + explanationText(explanation));
    separator = '\n';
  }
  return 0;
}
