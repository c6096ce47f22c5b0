import { MINUTE } from '../base/calendar.js';
import type { Config } from '../config/config.js';
import { datedOutcomes, sumOutcomes } from '../lake/days.js';
import { readErasures } from '../lake/erasures.js';
import { countLines } from '../lake/ledger.js';
import { readStatus, type Totals, totalsOf } from '../lake/status.js';
import { watchedLogs } from '../log/local-logs.js';
import type { BuildResult } from '../pipeline/build/build.js';
import { isScanned } from '../pipeline/commit.js';
import { type IngestListener, ingest } from '../pipeline/local/ingest.js';
import type { Upload } from '../pipeline/messages.js';
import type { Receipt } from '../pipeline/split/split.js';
import { openDuckEngine } from '../query/duckdb.js';
import { allRows } from '../query/engine.js';
import { feedChooser, type LocalFile } from './files.js';
import type { IngestOptions } from './ingest.js';
import { adviseOnChange, type Writing, writeLake } from './local.js';
import { tableText } from './output.js';
import { outcomesText } from './summary.js';
import { clearProgress, counted, grouped, print, showProgress, warn } from './terminal.js';

// The part of the bar that reading takes. Building takes the rest.
const READING_SHARE = 0.7;

/** Draws the progress bar, and reports each file's trouble as it turns up. */
class Reporter implements IngestListener {
  readonly receipts: Receipt[] = [];
  readonly logs = watchedLogs((position) => {
    this.position = position;
  });
  private upload: Upload | undefined;
  private position = 0;
  private bytesDone = 0;

  constructor(private readonly bytes: number) {}

  reading(upload: Upload): void {
    if (upload !== this.upload) {
      this.bytesDone += this.upload?.bytes ?? 0;
      this.upload = upload;
      this.position = 0;
    }
    showProgress((READING_SHARE * (this.bytesDone + this.position)) / this.bytes, `reading ${upload.name}`);
  }

  received(receipt: Receipt): void {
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
    showProgress(READING_SHARE + ((1 - READING_SHARE) * done) / total, `building ${day}`);
  }
}

function warnOfOffset(receipts: readonly Receipt[], config: Config): void {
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

function addedTotals(receipts: readonly Receipt[], builds: readonly BuildResult[]): Totals {
  const added = sumOutcomes(builds.map(({ after }) => after));
  const before = sumOutcomes(builds.map((build) => build.before));
  for (const outcome of datedOutcomes) added[outcome] -= before[outcome];
  return totalsOf(
    added,
    receipts.reduce((sum, receipt) => sum + ('addedMalformed' in receipt ? receipt.addedMalformed : 0), 0),
  );
}

function filesText(receipts: readonly Receipt[], days: readonly string[]): string {
  const count = (state: Receipt['state']): number => receipts.filter((receipt) => receipt.state === state).length;
  const others = Object.entries({
    'read before': count('known'),
    empty: count('empty'),
    skipped: count('skipped') + count('erased'),
    failed: count('failed'),
  })
    .filter(([, files]) => files > 0)
    .map(([what, files]) => `, ${grouped(files)} ${what}`);
  const span = days.length > 1 ? `${days[0]} to ${days.at(-1)}` : days[0];
  const published = span ? `Published ${counted(days.length, 'day')}: ${span}.` : 'No day changed.';
  return `${counted(count('committed'), 'file')} read${others.join('')}. ${published}\n`;
}

async function topDatabasesText(root: string, days: readonly string[]): Promise<string> {
  const engine = await openDuckEngine(root, { days, only: [] });
  try {
    const rows = await allRows(
      engine,
      `SELECT database_name, count(*), count(*) FILTER (action = 'search'), count(*) FILTER (action = 'view'),
         count(*) FILTER (action = 'download')
       FROM requests WHERE served AND database_name IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10`,
    );
    const cells = rows.map((row) =>
      Object.values(row).map((value) => (typeof value === 'number' ? grouped(value) : value)),
    );
    const table = tableText(['database', 'served', 'searches', 'views', 'downloads'], cells);
    return rows.length > 0 ? `\nTop databases on those days:\n${table}` : '';
  } finally {
    await engine.close();
  }
}

/** Reads uploads into a local lake, prints what became of them, and returns the exit code. */
export async function ingestAndReport(uploads: readonly Upload[], writing: Writing, again = false): Promise<number> {
  const { services, root } = writing;
  const reporter = new Reporter(uploads.reduce((sum, { bytes }) => sum + bytes, 0));
  const { builds, recovered } = await ingest(uploads, reporter.logs, reporter, services);
  const { receipts } = reporter;
  clearProgress();
  warnOfOffset(receipts, services.config);
  adviseOnChange(writing, { again });
  const { before } = await readErasures(services.lake);
  const touchesErased = before !== undefined && builds.some(({ day }) => day < before);
  if (touchesErased) warn(`Days before ${before} are not kept, by retention.days or carrel forget --before.`);
  const days = builds.flatMap(({ changed, after }) => (changed && after ? after.day : []));
  await print(filesText(receipts, days));
  // These runs also change lines that were counted before, so what they added would say little.
  if (again || recovered || touchesErased) {
    await print(`\nThe lake now holds:\n${outcomesText((await readStatus(services.lake, undefined)).totals)}`);
  } else if (receipts.some(({ state }) => state === 'committed')) {
    await print(`\n${outcomesText(addedTotals(receipts, builds))}`);
  }
  if (days.length > 0) await print(await topDatabasesText(root, days));
  return receipts.some(({ state }) => state === 'failed') ? 1 : 0;
}

export function ingestLocally(files: readonly LocalFile[], options: IngestOptions): Promise<number> {
  let uploads: Upload[] = [];
  const check = (config: Config): void => {
    const feedOf = feedChooser(
      config.feeds.map(({ name }) => name),
      options.feed,
    );
    const common = { uploaded: new Date(), again: options.again };
    uploads = files.map((file) => ({
      ...common,
      name: file.name,
      source: file.path,
      bytes: file.bytes,
      feed: feedOf(file),
    }));
  };
  return writeLake({ ...options, check }, (writing) => ingestAndReport(uploads, writing, options.again));
}
