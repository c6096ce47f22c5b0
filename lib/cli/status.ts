import { Calendar } from '../base/calendar.js';
import { catalogWith } from '../catalog/built-in.js';
import { type Coverage, coverageOf, dayRuns } from '../lake/coverage.js';
import { LakeKey } from '../lake/key.js';
import { localKey } from '../lake/key-file.js';
import { checkKey, type Manifest, readManifest } from '../lake/manifest.js';
import { readStatus, type Status } from '../lake/status.js';
import { stampsOf } from '../pipeline/stamps.js';
import type { Store } from '../store/store.js';
import { goneFeedsWarning } from './config-changes.js';
import { existingLake } from './existing-lake.js';
import { checkConfig, type LakeOptions, readConfig } from './options.js';
import { tableText } from './output.js';
import { outcomesText } from './summary.js';
import { counted, grouped, print, printable, warn } from './terminal.js';

export interface StatusOptions extends LakeOptions {
  readonly json?: boolean;
}

/** The manifest as it would be under a config that no command has applied yet. */
async function under(file: string, root: string, manifest: Manifest): Promise<Manifest> {
  const config = await readConfig(file);
  const key = new LakeKey(localKey(root, false));
  checkKey(manifest, key);
  return { ...manifest, config, stamps: stampsOf(config, catalogWith(config.catalog), key) };
}

async function locate(options: LakeOptions): Promise<{ lake: Store; manifest?: Manifest; since?: string }> {
  if (options.stack === undefined) {
    const { lake, manifest: stored } = await existingLake(options.lake);
    const manifest = options.config === undefined ? stored : await under(options.config, lake.root, stored);
    return { lake, manifest, since: manifest.config.since };
  }
  const { openStack } = await import('./stack.js');
  const { lake, since } = await openStack(options.stack);
  return { lake, manifest: await readManifest(lake), since };
}

function warningsOf(
  { days, files, outdatedFiles, daysToErase }: Status,
  manifest: Manifest | undefined,
  since: string | undefined,
): string[] {
  const early = days.filter(({ day }) => since !== undefined && day < since);
  const stale = days.filter(({ rules }) => rules !== manifest?.stamps.rules);
  const feeds = new Set(files.filter(({ lines }) => lines > 0).map(({ feed }) => feed));
  const gone = [...feeds].filter((feed) => manifest && !(feed in manifest.stamps.scans));
  return [
    gone.length > 0 && goneFeedsWarning(gone),
    daysToErase > 0 &&
      `An erasure has yet to reach ${counted(daysToErase, 'day')}. If that lasts, run carrel forget again.`,
    early.length > 0 &&
      `${counted(early.length, 'day')} before ${since} stored, which Athena does not list. ` +
        `Set since: ${early[0]?.day} in carrel.yaml, and deploy.`,
    stale.length > 0 &&
      `${counted(stale.length, 'day')} built under an earlier catalogue, duplicates, sessions, stop words or interests. Run carrel rebuild.`,
    outdatedFiles > 0 &&
      `${counted(outdatedFiles, 'file')} read under earlier settings. To apply today's, run carrel ingest --again.`,
  ].filter((warning) => warning !== false);
}

function coverageText({ feed, first, last, days, missing, low }: Coverage): string {
  const lows = low.map(({ day, lines, usual }) => `${day} (${grouped(lines)} lines, usually ${grouped(usual)})`);
  return [
    `${printable(feed)}: ${counted(days, 'day')} covered, from ${first} to ${last}.\n`,
    missing.length > 0 ? `  ${counted(missing.length, 'day')} missing: ${dayRuns(missing).join(', ')}\n` : '',
    low.length > 0 ? `  ${counted(low.length, 'day')} far below the usual volume: ${lows.join(', ')}\n` : '',
  ].join('');
}

function statusText({ totals, files, days }: Status, feeds: readonly Coverage[]): string {
  const rows = files.map(({ name, feed, state, lines, malformed, error, note, malformed_lines: [first] }) => [
    name,
    feed,
    state,
    grouped(lines),
    grouped(malformed),
    error ?? note ?? (first ? `line ${first.line}: ${first.reason}` : null),
  ]);
  const span = days.length > 0 ? `, from ${days[0]?.day} to ${days.at(-1)?.day}` : '';
  const table = files.length > 0 ? `${tableText(['file', 'feed', 'state', 'lines', 'malformed', 'note'], rows)}\n` : '';
  return `${table}${counted(files.length, 'file')} and ${counted(days.length, 'day')}${span}.\n${feeds.map(coverageText).join('')}\n${outcomesText(totals)}`;
}

export async function statusCommand(options: StatusOptions): Promise<number> {
  await checkConfig(options);
  const { lake, manifest, since } = await locate(options);
  const status = await readStatus(lake, manifest);
  const warnings = warningsOf(status, manifest, since);
  const { totals, files } = status;
  const feeds = coverageOf(status.days, new Calendar(manifest?.timezone ?? 'UTC').spanAt(Date.now()).day);
  await print(
    options.json ? `${JSON.stringify({ totals, files, feeds, warnings }, null, 2)}\n` : statusText(status, feeds),
  );
  for (const warning of warnings) warn(warning);
  return 0;
}
