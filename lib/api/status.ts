import { Calendar } from '../base/calendar.js';
import { defaultConfig } from '../config/config.js';
import { awaitsRebuild } from '../lake/build-version.js';
import { type Coverage, coverageOf } from '../lake/coverage.js';
import { findDamage } from '../lake/damage/find-damage.js';
import { damageWarnings } from '../lake/damage/warnings.js';
import { hasAccessLog } from '../lake/days.js';
import { readLogsOf } from '../lake/doubts/read-logs.js';
import { doubtWarnings } from '../lake/doubts/warnings.js';
import { auditAdvice, type JoinCoverage, joinCoverageOf } from '../lake/join-coverage.js';
import type { Manifest } from '../lake/manifest.js';
import { type FileStatus, readRecords, type Status, statusOf, type Totals } from '../lake/status.js';
import { isBucket } from '../store/store.js';
import { counted } from '../text/counts.js';
import type { Backend } from './backend.js';
import { goneFeedsWarning, upgradeWarning } from './config-changes.js';
import { type VendorCoverage, vendorCoverage } from './vendor-coverage.js';

export interface LakeStatus {
  /** What became of all the lines. */
  readonly totals: Totals;
  readonly files: readonly FileStatus[];
  /** The days that have been built, in order. */
  readonly days: readonly string[];
  /** How many of them an older Carrel built. Their newer columns are NULL until they are rebuilt. */
  readonly daysToRebuild: number;
  /** The days that each feed covers. */
  readonly feeds: readonly Coverage[];
  /** For each feed with `audit: true`, how many of its session ids found a user. */
  readonly audit: readonly JoinCoverage[];
  /** The months that each vendor's reports cover. Null if their table is damaged, as a warning then says. */
  readonly vendors: readonly VendorCoverage[] | null;
  /** What needs attention, each with its remedy. */
  readonly warnings: readonly string[];
}

function warningsOf(
  { days, files, outdatedFiles, daysToErase }: Status,
  manifest: Manifest | undefined,
  since: string | undefined,
): string[] {
  const early = days.filter(({ day }) => since !== undefined && day < since);
  const stale = days.filter((record) => !awaitsRebuild(record) && record.rules !== manifest?.stamps.rules);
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
      `${counted(stale.length, 'day')} built under an earlier catalogue, duplicates, sessions, stop words, interests, exclusions or audit. Run carrel rebuild.`,
    outdatedFiles > 0 &&
      `${counted(outdatedFiles, 'file')} read under earlier settings. To apply today's, run carrel ingest --again.`,
  ].filter((warning) => warning !== false);
}

export async function status(backend: Backend): Promise<LakeStatus> {
  const { store, manifest, since } = await backend.records();
  const records = await readRecords(store);
  const found = statusOf(records, manifest);
  const config = manifest?.config ?? defaultConfig;
  const today = new Calendar(manifest?.timezone ?? 'UTC').spanAt(Date.now()).day;
  const damage = await findDamage(store, records);
  return {
    totals: found.totals,
    files: found.files,
    days: found.days.filter(hasAccessLog).map(({ day }) => day),
    daysToRebuild: found.daysToRebuild,
    feeds: coverageOf(found.days, today),
    audit: joinCoverageOf(found.days, config),
    vendors: await vendorCoverage(store, damage),
    warnings: [
      ...damageWarnings(damage),
      ...(found.daysToRebuild > 0 ? [upgradeWarning(found.daysToRebuild, { onStack: isBucket(store) })] : []),
      ...warningsOf(found, manifest, since),
      ...doubtWarnings(readLogsOf(records.ledgers.values(), records.erasures), config),
      ...auditAdvice(found.days, config),
    ],
  };
}
