import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { Config } from '../config/config.js';
import type { Manifest } from '../lake/manifest.js';
import { hasMoved } from '../lake/place.js';
import { minGroupOf } from '../views/settings.js';
import type { Warn } from './options.js';

export const DEFAULT_CONFIG_FILE = 'carrel.yaml';

const REMEMBERED = 'the config that the lake remembers';

/** A config that could apply to a lake, and what a message calls it. */
interface Candidate {
  readonly name: string;
  readonly config: Config;
}

/** Chooses the config file that applies, and reads each file once. */
export class ConfigFiles {
  private readonly known = new Map<string, Config>();
  private readonly said = new Set<string>();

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

  /**
   * The config under which a lake is read: the given file, or the lake's own ./carrel.yaml. Where it is not certain which
   * is meant, `minGroup` is the highest of the remembered config, the file that this came from, and ./carrel.yaml.
   */
  async forReading(root: string, manifest: Manifest): Promise<Config> {
    const file = this.fileFor(root, manifest);
    if (file !== undefined && this.isCertain(root)) return this.read(file);
    const remembered = { name: REMEMBERED, config: manifest.config };
    const chosen = file === undefined ? remembered : { name: file, config: await this.read(file) };
    const origin = manifest.origin === undefined ? [] : [relative('.', resolve(root, manifest.origin))];
    const files = [...new Set([...origin, DEFAULT_CONFIG_FILE])].filter((path) => existsSync(path));
    if (origin.length > 0 && files.length === 0) {
      this.warnOnce(
        `The lake's config is no longer at ${origin[0]}. Using the one that the lake remembers, with privacy.minGroup ` +
          `${minGroupOf(manifest.config)}. If you have changed it since, name it with --config.`,
      );
    }
    const passedOver = await Promise.all(files.filter((path) => path !== file).map((path) => this.passedOver(path)));
    return this.strictest(chosen, [remembered, ...passedOver.flat()]);
  }

  /** The config of `file`, for a lake to remember. A file that may be another lake's cannot lower its `minGroup`. */
  async forWriting(file: string, root: string, manifest: Manifest | undefined): Promise<Config> {
    const config = await this.read(file);
    if (!manifest || this.isCertain(root)) return config;
    return this.strictest({ name: file, config }, [{ name: REMEMBERED, config: manifest.config }]);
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

  /** Whether the file that `fileFor` chooses is surely meant. A lake that was moved may lie beside another's file. */
  private isCertain(root: string): boolean {
    return this.given !== undefined || !hasMoved(root);
  }

  /** The chosen config, with the highest `minGroup` of all. */
  private strictest(chosen: Candidate, others: readonly Candidate[]): Config {
    const ranked = [chosen, ...others].sort((a, b) => minGroupOf(b.config) - minGroupOf(a.config));
    const [strictest = chosen] = ranked;
    const minGroup = minGroupOf(strictest.config);
    // A raised value in the file that applies is simply in force, and needs no warning.
    const laxer = ranked.find(
      ({ name, config }) => minGroupOf(config) < minGroup && (name !== REMEMBERED || strictest !== chosen),
    );
    if (laxer) {
      this.warnOnce(
        `privacy.minGroup is ${minGroup} in ${strictest.name}, and ${minGroupOf(laxer.config)} in ${laxer.name}. ` +
          `The stricter, ${minGroup}, applies. To choose, name a config with --config.`,
      );
    }
    return strictest === chosen ? chosen.config : { ...chosen.config, privacy: { ...chosen.config.privacy, minGroup } };
  }

  /** Reads a file that may be another lake's, so a fault in it stops nothing. */
  private async passedOver(path: string): Promise<Candidate[]> {
    const { loadConfig } = await import('../config/load.js');
    try {
      return [{ name: path, config: loadConfig(path, () => {}) }];
    } catch {
      this.warnOnce(
        `${path} cannot be read, so any privacy.minGroup in it does not apply. To see why, add --config ${path}.`,
      );
      return [];
    }
  }

  private warnOnce(message: string): void {
    if (!this.said.has(message)) this.warn(message);
    this.said.add(message);
  }
}
