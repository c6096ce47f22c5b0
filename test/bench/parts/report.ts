import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { detach } from '../../../lib/base/memo.js';
import { CARREL, env, ingestInto } from '../carrel.js';
import { derivedLog } from '../derived-log.js';
import { grouped, medianOf, printRuns, ratio } from '../figures.js';
import { blocksOf } from '../generated-log.js';
import { inTurn, measure } from '../measure.js';

function usersIn(paths) {
  const users = new Set();
  for (const path of paths) {
    for (const block of blocksOf(path))
      for (const [, user] of block.toString('latin1').matchAll(/^\S+ \S+ (\w\S*) /gm)) users.add(detach(user));
  }
  return [...users];
}

/** A copy of the lake that shares its files and says that it has format 1, since a release refuses a later format. */
function asFormatOne(lake, copy) {
  execFileSync('cp', ['-al', lake, copy]);
  const record = join(copy, 'lake.json');
  const settings = JSON.parse(readFileSync(record, 'utf8'));
  // Writing through the link would change the first lake too.
  rmSync(record);
  writeFileSync(record, JSON.stringify({ ...settings, format: 1 }));
  return copy;
}

/** About a third of the generator's lines are kept, so the default gives 2 million requests. */
export async function run({ lines = 6_200_000, runs = 3, log, against, folder }) {
  const other = against && join(against, CARREL);
  if (other && !existsSync(other)) throw new Error(`There is no ${other}. Run npm run build in ${against}.`);
  const lake = join(folder, 'lake');
  const logs = derivedLog(join(folder, 'logs'), {
    lines,
    linesADay: Math.ceil(lines / 365),
    firstDay: '2025-01-01',
    log,
  });
  const { totals } = ingestInto(lake, logs, { cores: 2 });
  const carrel = (...args) => measure([process.execPath, CARREL, ...args, '--lake', lake], { cores: 2, env });
  const column = (sql) => carrel('query', sql, '--format', 'csv').stdout.trim().split('\n').slice(1);
  const users = usersIn(logs.paths);
  const files = {
    patrons: ['user,faculty,status', ...users.map((user, at) => `${user},f${at % 12},s${at % 5}`)],
    subscriptions: [
      'database,year,cost',
      ...column('SELECT DISTINCT database_name FROM database_usage').map((name) => `${name},2025,9000`),
    ],
    items: [
      'item_id,collection',
      ...column('SELECT DISTINCT item_id FROM item_usage LIMIT 100000').map((id, at) => `${id},c${at % 40}`),
    ],
  };
  for (const [kind, rows] of Object.entries(files)) {
    writeFileSync(join(folder, kind), rows.join('\n'));
    console.log(carrel('load', kind, join(folder, kind)).stdout.trim());
  }
  const reportBy = (program, of) => () =>
    measure([process.execPath, program, 'report', '--out', join(folder, 'report.html'), '--lake', of], {
      cores: 2,
      env,
    });
  const jobs = [reportBy(CARREL, lake)];
  if (other) jobs.push(reportBy(other, asFormatOne(lake, join(folder, 'other-lake'))));
  const [reports, others] = await inTurn(runs, jobs);
  printRuns(`The report on ${grouped(totals.kept)} requests over 365 days, on two cores`, reports, totals.kept);
  if (!others) return;
  printRuns(`The same by ${against}`, others, totals.kept);
  const [peak, otherPeak] = [reports, others].map((each) => grouped(medianOf(each, 'peak')));
  console.log(
    `As fast by the clock: ${ratio(others, reports, 'wall')}. By CPU time: ${ratio(others, reports, 'cpu')}.`,
  );
  console.log(`Peak memory: ${peak} MB against ${otherPeak} MB.`);
}
