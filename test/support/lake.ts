import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { builtInCatalogData } from '../../lib/catalog/built-in.js';
import { Catalog } from '../../lib/catalog/catalog.js';
import { parseConfig } from '../../lib/config/schema.js';
import { renamePublisher } from '../../lib/lake/publish.js';
import { readStatus } from '../../lib/lake/status.js';
import { localLogs } from '../../lib/log/local-logs.js';
import { ingest } from '../../lib/pipeline/local/ingest.js';
import { openServices } from '../../lib/pipeline/services.js';
import { openDuckEngine } from '../../lib/query/duckdb.js';
import { allRows } from '../../lib/query/engine.js';
import { FolderStore } from '../../lib/store/folder-store.js';
import { viewsNeededBy } from '../../lib/views/needed.js';
import { filesBelow, folderWith } from './folders.js';
import { FULL } from './logs.js';

export const catalog = new Catalog(builtInCatalogData());

export const OUTCOMES = ['malformed', 'asset', 'bot', 'excluded', 'duplicate', 'kept'];

/** The totals of a status, with 0 for each outcome that is left out. */
export function totals(counts) {
  const all = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, counts[outcome] ?? 0]));
  return { lines: Object.values(all).reduce((sum, count) => sum + count), ...all };
}

/** Settings with one feed, which reads what `line` writes. */
export const oneFeed = (feed = {}, top = {}) => ({ ...top, feeds: { main: { format: FULL, ...feed } } });

/** The uploads of a folder, or of `files` in the order given. */
export function uploadsOf(files, more = {}) {
  const folder = typeof files === 'string' ? files : folderWith(files);
  const names = folder === files ? filesBelow(folder).map((path) => relative(folder, path)) : Object.keys(files);
  return names.map((name) => {
    const source = join(folder, name);
    return { name, source, bytes: statSync(source).size, uploaded: new Date(), ...more };
  });
}

const unheard = { reading() {}, received() {}, building() {} };

/** A lake in a temporary folder, driven in this process. `settings` are those of carrel.yaml. */
export class TestLake {
  root = join(folderWith(), 'lake');
  store = new FolderStore(this.root);
  catalog = catalog;

  constructor(settings = oneFeed(), key = 'a key for tests') {
    this.settings = settings;
    this.key = key;
  }

  async withServices(work, chunkBytes) {
    const { store, key, catalog } = this;
    mkdirSync(store.scratch, { recursive: true });
    const scratch = mkdtempSync(join(store.scratch, 'run-'));
    const services = await openServices({
      config: parseConfig(this.settings, 'carrel.yaml'),
      catalog,
      key,
      lake: store,
      publisher: renamePublisher(store),
      scratch,
      chunkBytes,
    });
    try {
      return await work(services);
    } finally {
      services.duck.close();
      // As the command line does when a run ends.
      rmSync(scratch, { recursive: true });
    }
  }

  /** `files` is a folder, or contents by name. */
  async ingest(files, { chunkBytes, ...upload } = {}) {
    await this.withServices((services) => ingest(uploadsOf(files, upload), localLogs, unheard, services), chunkBytes);
    return this;
  }

  async queries(...statements) {
    // To make every view would take longer than most tests' queries.
    const only = viewsNeededBy(statements.join());
    const engine = await openDuckEngine(this.root, { only });
    try {
      const results = [];
      for (const sql of statements) results.push(await allRows(engine, sql));
      return results;
    } finally {
      await engine.close();
    }
  }

  async query(sql) {
    return (await this.queries(sql))[0];
  }

  status() {
    return readStatus(this.store, undefined);
  }

  /** The three tables, each in a fixed order, with the status. */
  async read() {
    const [requests, sessions, tallies] = await this.queries(
      'FROM requests ORDER BY ts, feed, bytes, url, visitor',
      'FROM sessions ORDER BY started, feed, visitor',
      'FROM tallies ORDER BY ALL',
    );
    const { totals, files } = await this.status();
    return { requests, sessions, tallies, totals, files };
  }
}

/** What a new lake holds after one ingest. */
export async function ingested(files, settings, { catalog: own = catalog, ...options } = {}) {
  const lake = new TestLake(settings);
  lake.catalog = own;
  return (await lake.ingest(files, options)).read();
}

/**
 * Puts many cases through one ingest, each in a feed of its own. A case has `log`, its content, and may have `feed`,
 * its settings. Returns a function from a case to its `requests`, `sessions`, `tallies`, `file` and `outcomes`.
 */
export async function ingestCases(cases, top = {}, options = {}) {
  const feeds = Object.fromEntries(cases.map(({ feed }, index) => [`case${index}`, { format: FULL, ...feed }]));
  const files = Object.fromEntries(cases.map(({ log }, index) => [`case${index}/access.log`, log]));
  const all = await ingested(files, { ...top, feeds }, options);
  return (wanted) => {
    const own = (rows) => rows.filter(({ feed }) => feed === `case${cases.indexOf(wanted)}`);
    const [file] = own(all.files);
    const outcomes = file.malformed > 0 ? { malformed: file.malformed } : {};
    for (const { outcome, lines } of own(all.tallies)) outcomes[outcome] = (outcomes[outcome] ?? 0) + lines;
    return { requests: own(all.requests), sessions: own(all.sessions), tallies: own(all.tallies), file, outcomes };
  };
}
