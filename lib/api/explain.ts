import { catalogWith } from '../catalog/built-in.js';
import { type Config, defaultConfig, feedNamed } from '../config/config.js';
import { type Explanation, explainer } from '../pipeline/scan/explain.js';
import { chosenFeed } from './checks.js';
import type { ConfigFiles } from './config-files.js';

export type { Explanation };

export interface ExplainOptions {
  /** @default the first feed */
  readonly feed?: string;
}

/** The given config file; else the config that a lake remembers, if there is a lake; else ./carrel.yaml or the defaults. */
async function configOf(
  configs: ConfigFiles,
  remembered: (() => Promise<Config | undefined>) | undefined,
): Promise<Config> {
  const ofLake = configs.given === undefined ? await remembered?.() : undefined;
  return ofLake ?? (await configs.withoutLake()) ?? defaultConfig;
}

/** A function that tells what the pipeline would make of a URL. */
export async function openExplainer(
  configs: ConfigFiles,
  { feed }: ExplainOptions,
  remembered?: () => Promise<Config | undefined>,
): Promise<(url: string) => Explanation> {
  const config = await configOf(configs, remembered);
  const names = config.feeds.map(({ name }) => name);
  return explainer(
    feed === undefined ? config.feeds[0] : feedNamed(config, chosenFeed(names, feed)),
    catalogWith(config.catalog),
  );
}
