import { MINUTE } from '../../base/calendar.js';
import { sum } from '../../base/numbers.js';
import type { Config } from '../../config/config.js';
import { datedOutcomes, sumOutcomes } from '../../lake/days.js';
import { readLogsOf } from '../../lake/doubts/read-logs.js';
import { doubtWarnings } from '../../lake/doubts/warnings.js';
import { readErasures } from '../../lake/erasures.js';
import { countLines, readAllLedgers } from '../../lake/ledger.js';
import { readStatus, type Totals, totalsOf } from '../../lake/status.js';
import { watchedLogs } from '../../log/local-logs.js';
import type { BuildResult } from '../../pipeline/build/build.js';
import { newlyFlagged } from '../../pipeline/build/flag-accounts.js';
import { isScanned } from '../../pipeline/commit.js';
import { type IngestListener, ingest } from '../../pipeline/local/ingest.js';
import type { Upload } from '../../pipeline/messages.js';
import type { Services } from '../../pipeline/services.js';
import type { Receipt } from '../../pipeline/split/split.js';
import { openDuckEngine } from '../../query/duckdb.js';
import { allRows } from '../../query/engine.js';
import { counted } from '../../text/counts.js';
import type { Listener, Warn } from '../options.js';
import type { DatabaseTraffic, IngestDone, IngestedFile } from '../results.js';
import type { LockedLake } from './write-lake.js';

// The share of the progress that reading takes. Building takes the rest.
const READING_SHARE = 0.7;

/** Reports the progress, and each file's trouble as it turns up. */
class Reporter implements IngestListener {
  readonly receipts: Receipt[] = [];
  readonly logs = watchedLogs((position) => {
    this.position = position;
  });
  private upload: Upload | undefined;
  private position = 0;
  private bytesDone = 0;

  constructor(
    private readonly bytes: number,
    private readonly listener: Listener,
  ) {}

  reading(upload: Upload): void {
    if (upload !== this.upload) {
      this.bytesDone += this.upload?.bytes ?? 0;
      this.upload = upload;
      this.position = 0;
    }
    this.listener.progress((READING_SHARE * (this.bytesDone + this.position)) / this.bytes, `reading ${upload.name}`);
  }

  received(receipt: Receipt): void {
    const { warn } = this.listener;
    this.receipts.push(receipt);
    if (receipt.state === 'erased') warn(`${receipt.name}: skipped, as it was erased.`);
    if (receipt.state === 'failed') warn(`${receipt.name}: ${receipt.error}`);
    if (receipt.state !== 'committed') return;
    const { malformed, listed } = countLines(receipt.log?.chunks.filter(isScanned) ?? []);
    const [first] = listed;
    if (first)
      warn(`${receipt.name}: skipped ${counted(malformed, 'malformed line')} (line ${first.line}: ${first.reason}).`);
  }

  building(day: string, done: number, total: number): void {
    this.listener.progress(READING_SHARE + ((1 - READING_SHARE) * done) / total, `building ${day}`);
  }
}

function warnOfOffset(receipts: readonly Receipt[], config: Config, warn: Warn): void {
  const chunks = receipts.flatMap(({ state, log }) => (state === 'committed' && log ? log.chunks : []));
  const offset = chunks.find(({ result }) => result?.offset)?.result?.offset;
  if (!config.timezoneAssumed || offset === undefined) return;
  const [hours, minutes] = [Math.floor(Math.abs(offset) / MINUTE / 60), (Math.abs(offset) / MINUTE) % 60];
  const logged = `${offset < 0 ? '-' : '+'}${String(hours * 100 + minutes).padStart(4, '0')}`;
  warn(
    `The log's times have the offset ${logged}, but no timezone is set, so days and hours are in UTC. ` +
      'For local ones, set timezone in carrel.yaml and ingest into a new lake.',
  );
}

/** Warns of the logs of this run whose results cannot be right. A change of layout shows only beside the lake's others. */
async function warnOfDoubts(receipts: readonly Receipt[], { lake, config }: Services, warn: Warn): Promise<void> {
  const justRead = new Set(receipts.flatMap(({ state, log }) => (state === 'committed' && log ? log.version : [])));
  if (justRead.size === 0) return;
  const [ledgers, erasures] = await Promise.all([readAllLedgers(lake), readErasures(lake)]);
  for (const warning of doubtWarnings(readLogsOf(ledgers.values(), erasures), config, justRead)) warn(warning);
}

/** One line for all the days that have gained rows of `account_alerts`. It names nobody. */
function warnOfAccounts(builds: readonly BuildResult[], warn: Warn): void {
  const gains = builds.map(({ day, before, after }) => ({ day, accounts: newlyFlagged(after?.flagged, before) }));
  const days = gains.filter(({ accounts }) => accounts > 0).map(({ day }) => day);
  if (days.length === 0) return;
  warn(
    `An account may be stolen: account_alerts has ${counted(sum(gains.map(({ accounts }) => accounts)), 'new row')}. ` +
      `To see why, run carrel investigate --from ${days[0]} --to ${days.at(-1)}`,
  );
}

function addedTotals(receipts: readonly Receipt[], builds: readonly BuildResult[]): Totals {
  const added = sumOutcomes(builds.map(({ after }) => after));
  const before = sumOutcomes(builds.map((build) => build.before));
  for (const outcome of datedOutcomes) added[outcome] -= before[outcome];
  return totalsOf(added, sum(receipts.map((receipt) => ('addedMalformed' in receipt ? receipt.addedMalformed : 0))));
}

function fileOf(receipt: Receipt): IngestedFile {
  const { name, state } = receipt;
  // A local ingest scans a log before it claims it, so none is left pending.
  const isRead = state === 'committed' || state === 'pending';
  return { name, state: isRead ? 'read' : state, error: 'error' in receipt ? receipt.error : null };
}

async function topDatabases(root: string, days: readonly string[]): Promise<DatabaseTraffic[]> {
  const engine = await openDuckEngine(root, { days, only: [] });
  try {
    return await allRows(
      engine,
      `SELECT database_name AS database, count(*) AS served, count(*) FILTER (action = 'search') AS searches,
         count(*) FILTER (action = 'view') AS views, count(*) FILTER (action = 'download') AS downloads
       FROM requests WHERE requests.served AND database_name IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10`,
    );
  } finally {
    await engine.close();
  }
}

/** Runs the pipeline on some uploads, and sums up what became of them. */
export async function ingestUploads(
  uploads: readonly Upload[],
  { services, root, advise }: LockedLake,
  listener: Listener,
  again = false,
): Promise<IngestDone> {
  const reporter = new Reporter(sum(uploads.map(({ bytes }) => bytes)), listener);
  const { builds, recovered } = await ingest(uploads, reporter.logs, reporter, services);
  const { receipts } = reporter;
  warnOfOffset(receipts, services.config, listener.warn);
  await warnOfDoubts(receipts, services, listener.warn);
  warnOfAccounts(builds, listener.warn);
  advise({ again });
  const { before } = await readErasures(services.lake);
  const touchesErased = before !== undefined && builds.some(({ day }) => day < before);
  if (touchesErased) listener.warn(`Days before ${before} are not kept, by retention.days or carrel forget --before.`);
  const days = builds.flatMap(({ changed, after }) => (changed && after ? after.day : []));
  // These runs also change lines that were counted before, so what they added would say little.
  const changesEarlier = again || recovered || touchesErased;
  const addsLines = !changesEarlier && receipts.some(({ state }) => state === 'committed');
  return {
    state: 'done',
    files: receipts.map(fileOf),
    days,
    added: addsLines ? addedTotals(receipts, builds) : null,
    totals: changesEarlier ? (await readStatus(services.lake, undefined)).totals : null,
    topDatabases: days.length > 0 ? await topDatabases(root, days) : [],
  };
}
