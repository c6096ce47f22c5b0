import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { dataOf } from '../../support/dashboard.js';
import { CARREL, env, ingestInto } from '../carrel.js';
import { grouped, printRuns, ratio } from '../figures.js';
import { largeLibrary } from '../large-library.js';
import { inTurn, measure } from '../measure.js';

export async function run({ lines = 1_500_000, runs = 3, folder }) {
  const lake = join(folder, 'lake');
  const library = largeLibrary(join(folder, 'files'), lines);
  const { totals } = ingestInto(lake, library, { cores: 2 });
  const carrel = (...args) => measure([process.execPath, CARREL, ...args, '--lake', lake], { cores: 2, env });
  for (const load of library.loads) carrel('load', ...load);

  const out = (command) => join(folder, `${command}.html`);
  const jobs = ['report', 'dashboard'].map((command) => () => carrel(command, '--out', out(command)));
  const [reports, dashboards] = await inTurn(runs, jobs);
  const { months, databases, titles, subscriptions } = dataOf(readFileSync(out('dashboard'), 'utf8'));
  console.log(
    `${grouped(totals.kept)} requests, ${months.length} months, ${databases.length} databases, ` +
      `${grouped(titles.length)} titles and ${grouped(subscriptions.length)} years of subscriptions, on two cores`,
  );
  printRuns('The report', reports, totals.kept);
  printRuns('The dashboard', dashboards, totals.kept);
  console.log(`Its file: ${(statSync(out('dashboard')).size / 1e6).toFixed(1)} MB.`);
  console.log(
    `Against the report: ${ratio(dashboards, reports, 'wall')} by the clock, ${ratio(dashboards, reports, 'cpu')} by CPU time.`,
  );
}
