import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Period } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import type { Config } from '../config/config.js';
import type { Manifest } from '../lake/manifest.js';
import { warn, warnOnce } from './terminal.js';

export interface ConfigOptions {
  readonly config?: string;
}

/** Where the data is: a folder, or a deployed stack. */
export interface LakeOptions extends ConfigOptions {
  readonly lake: string;
  readonly stack?: string;
}

export const DEFAULT_CONFIG_FILE = 'carrel.yaml';

/** `--config`; else ./carrel.yaml, unless the lake was last written under another file. */
export function configFile(
  { config }: ConfigOptions,
  root: string,
  manifest: Manifest | undefined,
): string | undefined {
  if (config !== undefined || !existsSync(DEFAULT_CONFIG_FILE)) return config;
  const isOwn = manifest?.origin === undefined || resolve(root, manifest.origin) === resolve(DEFAULT_CONFIG_FILE);
  return isOwn ? DEFAULT_CONFIG_FILE : undefined;
}

/** The YAML parser and the schema are loaded only when there is a file for them. */
export async function readConfig(path: string): Promise<Config> {
  const { loadConfig } = await import('../config/load.js');
  return loadConfig(path, warnOnce);
}

/** For commands that need nothing from the file: a bad one is refused all the same. */
export async function checkConfig({ config }: ConfigOptions): Promise<void> {
  if (config !== undefined) await readConfig(config);
}

export function checkPeriod({ from, to }: Period): void {
  if (from !== undefined && to !== undefined && from > to) throw new UsageError(`--from ${from} is after --to ${to}.`);
}

/** The feed that `--feed` names, in any letter case. */
export function chosenFeed(feeds: readonly string[], wanted: string): string {
  const feed = feeds.find((name) => name.toLowerCase() === wanted.toLowerCase());
  if (feed !== undefined) return feed;
  throw new UsageError(`--feed: there is no feed ${wanted}. The config has: ${feeds.join(', ')}.`);
}

/** For a command that has a stack do its work. */
export async function checkUnusedConfig(options: ConfigOptions): Promise<void> {
  await checkConfig(options);
  if (options.config !== undefined)
    warn('A stack runs under the config that it was deployed with. Deploy a changed one first.');
}
