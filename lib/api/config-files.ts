import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Config } from '../config/config.js';
import type { Manifest } from '../lake/manifest.js';
import type { Warn } from './options.js';

export const DEFAULT_CONFIG_FILE = 'carrel.yaml';

/** Chooses the config file that applies, and reads each file once. */
export class ConfigFiles {
  private readonly known = new Map<string, Config>();

  /** `given` is the file that the caller named. */
  constructor(
    readonly given: string | undefined,
    private readonly warn: Warn,
  ) {}

  /** The given file; else ./carrel.yaml, unless the lake at `root` was last written under another file. */
  fileFor(root: string, manifest: Manifest | undefined): string | undefined {
    if (this.given !== undefined || !existsSync(DEFAULT_CONFIG_FILE)) return this.given;
    const isOwn = manifest?.origin === undefined || resolve(root, manifest.origin) === resolve(DEFAULT_CONFIG_FILE);
    return isOwn ? DEFAULT_CONFIG_FILE : undefined;
  }

  /** The YAML parser and the schema are loaded only when there is a file for them. */
  async read(path: string): Promise<Config> {
    const { loadConfig } = await import('../config/load.js');
    const config = this.known.get(path) ?? loadConfig(path, this.warn);
    this.known.set(path, config);
    return config;
  }

  /** Refuses a bad given file, also for a call that needs nothing from it. */
  async check(): Promise<void> {
    if (this.given !== undefined) await this.read(this.given);
  }

  /** The config for work without a lake: that of the given file, or of ./carrel.yaml if there is one. */
  async withoutLake(): Promise<Config | undefined> {
    const file = this.fileFor('.', undefined);
    return file === undefined ? undefined : this.read(file);
  }
}
