import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { isInstalled, measure } from './measure.js';

const BASELINE = 'test/bench/baseline';
const { assets } = JSON.parse(readFileSync(join(BASELINE, 'rules.json'), 'utf8'));

async function countRows(path) {
  const instance = await DuckDBInstance.create(':memory:', { threads: '1', autoinstall_known_extensions: 'false' });
  const connection = await instance.connect();
  const [[rows]] = (await connection.runAndReadAll('SELECT count(*) FROM read_parquet($1)', [path])).getRows();
  connection.closeSync();
  instance.closeSync();
  return Number(rows);
}

export const duckdb = {
  name: 'DuckDB SQL',
  comparable: ['kept'],
  differs:
    'it knows fewer assets, bots and login forms, takes all who are not signed in for one visitor, ' +
    'and lets a redirect or a refusal hide the request after it',
  async run({ paths: [path], format }, folder, cores = 1) {
    const out = join(folder, 'baseline');
    const run = measure([process.execPath, join(BASELINE, 'duckdb-baseline.mjs'), path, out, `${cores}`, format], {
      cores,
    });
    const rows = await countRows(join(out, 'requests.parquet'));
    rmSync(out, { recursive: true });
    return { ...run, rows };
  },
};

/** Those that Carrel has no counterpart of. Visitors, requests, users, referring sites and statuses stay. */
const UNUSED_PANELS =
  'REQUESTS_STATIC NOT_FOUND HOSTS OS BROWSERS VISIT_TIMES VIRTUAL_HOSTS REFERRERS KEYPHRASES GEO_LOCATION ASN'.split(
    ' ',
  );

const goaccess = {
  name: 'GoAccess',
  missing: isInstalled('goaccess') ? undefined : 'it is not installed. On Debian: apt install goaccess',
  comparable: ['kept', 'duplicate', 'excluded'],
  differs: 'it takes fewer agents for crawlers (not Wget or python-requests), and has its own test for assets',
  run({ paths: [path], format, lines }, folder) {
    const report = join(folder, 'goaccess.json');
    const run = measure([
      ...['goaccess', path, '-o', report, '--no-global-config', '--no-progress'],
      `--log-format=%h %^ %e [%d:%t %^] "%r" %s %b${format === 'common' ? '' : ' "%R" "%u"'}`,
      ...['--date-format=%d/%b/%Y', '--time-format=%T', '--ignore-statics=req', '--all-static-files'],
      ...(format === 'common' ? [] : ['--ignore-crawlers']),
      ...assets.map((extension) => `--static-file=.${extension}`),
      ...UNUSED_PANELS.map((panel) => `--ignore-panel=${panel}`),
    ]);
    const { general } = JSON.parse(readFileSync(report, 'utf8'));
    // It reads a very long line as two.
    if (Math.abs(general.total_requests - lines) > lines / 1000)
      throw new Error(`GoAccess read ${general.total_requests} of ${lines} lines.`);
    return { ...run, rows: general.valid_requests };
  },
};

/** `comparable` names the outcomes of Carrel's that a peer's rows stand for, and `differs` says why not exactly. */
export const peers = [duckdb, goaccess];
