import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { detach } from '../../../lib/base/memo.js';
import { CARREL, env, ingestInto } from '../carrel.js';
import { derivedLog } from '../derived-log.js';
import { grouped, printRuns } from '../figures.js';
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

/** About a third of the generator's lines are kept, so the default gives 2 million requests. */
export async function run({ lines = 6_200_000, runs = 3, log, folder }) {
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
  const [reports] = await inTurn(runs, [() => carrel('report', '--out', join(folder, 'report.html'))]);
  printRuns(`The report on ${grouped(totals.kept)} requests over 365 days, on two cores`, reports, totals.kept);
}
