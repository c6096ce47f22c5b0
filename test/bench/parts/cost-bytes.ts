import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { addDays } from '../../../lib/base/calendar.js';
import { linkKey, linkText } from '../../../lib/lake/layout.js';
import { lakeReads } from '../../cloud/rig/lake-reads.js';
import { startRig } from '../../cloud/rig/rig.js';
import { CARREL, env, ingestInto, query } from '../carrel.js';
import { derivedLog } from '../derived-log.js';
import { grouped, sum } from '../figures.js';

const RELEASE = 'd556f13';
const LINES_A_DAY = 500_000;
const SQL = 'SELECT * FROM cost_per_use';
const PRODUCTS = ['ABI/INFORM Global', 'Academic Search Complete', 'APA PsycInfo', 'ProQuest Central'];

/** The release's two views as one query, under the default settings. */
function releasedSql() {
  const values = {
    firstDayOfYear: "CAST(CAST(year AS varchar) || '-01-01' AS DATE)",
    lastDayOfYear: "CAST(CAST(year AS varchar) || '-12-31' AS DATE)",
    item: 'coalesce(item_id, doi, url)',
    isProxyFeed: 'true',
    bulkDownloads: '100',
  };
  const view = (name) =>
    execFileSync('git', ['show', `${RELEASE}:lib/views/${name}.sql`], { encoding: 'utf8' }).replace(
      /\{\{(\w+)\}\}/g,
      (_, key) => values[key],
    );
  return `WITH bulk_downloads AS (${view('bulk_downloads')}) SELECT * FROM (${view('cost_per_use')}) AS released`;
}

/** Puts a local lake's tables where the stack's Glue tables look for them. */
async function publish(rig, lake) {
  const daily = ['requests', 'tallies', 'activity'].flatMap((table) =>
    readdirSync(join(lake, table)).map((folder) => [table, folder.replace('day=', ''), join(table, folder)]),
  );
  for (const [table, day, folder] of [...daily, ['subscriptions', undefined, 'subscriptions']]) {
    const key = `data/${folder}.parquet`;
    await rig.lake.upload(key, join(lake, folder, 'data.parquet'));
    await rig.lake.write(linkKey(table, day), linkText(`s3://${rig.stack.outputs.CarrelLakeBucket}`, key));
  }
}

/** Each day is a file that is read on its own, so a few large days tell what a year of them reads. */
export async function run({ lines = 2_000_000, log, folder }) {
  const days = Math.ceil(lines / LINES_A_DAY);
  // Athena lists every day from `since` until today, so the logs end yesterday.
  const firstDay = addDays(new Date().toISOString().slice(0, 10), -days);
  const logs = derivedLog(join(folder, 'logs'), { lines, linesADay: Math.ceil(lines / days), firstDay, log });
  const [lake, config, costs] = ['lake', 'carrel.yaml', 'costs.csv'].map((name) => join(folder, name));
  writeFileSync(config, `since: ${firstDay}\n${readFileSync(logs.config, 'utf8')}`);
  const { totals } = ingestInto(lake, { ...logs, config });
  const databases = query(lake, 'SELECT DISTINCT database_name FROM requests WHERE database_name IS NOT NULL');
  const period = `${firstDay.slice(0, 4)},9000,${firstDay},${addDays(firstDay, 364)}`;
  const names = [...databases.map((row) => row.database_name), ...PRODUCTS];
  writeFileSync(costs, ['database,year,cost,start,end', ...names.map((name) => `"${name}",${period}`)].join('\n'));
  execFileSync(process.execPath, [CARREL, 'load', 'subscriptions', costs, '--lake', lake], { stdio: 'pipe', env });

  const rig = await startRig({ config });
  try {
    await publish(rig, lake);
    console.log(`${names.length} subscriptions, and ${grouped(totals.kept)} requests over ${days} days`);
    const measured = async (name, sql) => {
      const { rows, reads } = await lakeReads(rig, sql);
      const bytes = sum(reads.filter(({ path }) => path.endsWith('.parquet')).map((read) => read.bytes));
      console.log(
        `${name}: ${grouped(bytes)} bytes of Parquet, which scales to ${grouped((bytes * 365) / days / 1e6)} MB a year`,
      );
      return { rows, bytes };
    };
    const now = await measured('This checkout', SQL);
    const before = await measured(`The SQL of ${RELEASE}, on the same files`, releasedSql());
    console.log(`This checkout reads ${(now.bytes / before.bytes).toFixed(2)}x the bytes`);
    const byName = (rows) => Object.fromEntries(rows.map((row) => [row.database_name, row]));
    const [inTrino, inDuckDb] = [byName(now.rows), byName(query(lake, SQL))];
    const odd = names.find((name) => !inTrino[name] || !isDeepStrictEqual(inTrino[name], inDuckDb[name]));
    if (odd)
      throw new Error(`Trino and DuckDB disagree:\n${JSON.stringify(inTrino[odd])}\n${JSON.stringify(inDuckDb[odd])}`);
    const uses = ({ rows }) => grouped(sum(rows.map((row) => row.uses)));
    console.log(`Trino and DuckDB give the same rows, with ${uses(now)} uses. The older SQL counts ${uses(before)}.`);
  } finally {
    await rig.stop();
  }
}
