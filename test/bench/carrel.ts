import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { grouped, sum } from './figures.js';
import { measure } from './measure.js';

export const CARREL = 'dist/carrel.js';
export const OUTCOMES = ['malformed', 'asset', 'bot', 'excluded', 'duplicate', 'kept'];
export const env = { CARREL_KEY: 'bench'.repeat(13) };

export const outcomesText = (totals) => OUTCOMES.map((name) => `${grouped(totals[name])} ${name}`).join(', ');

export function checkTotals(totals, lines) {
  if (totals.lines !== lines || sum(OUTCOMES.map((name) => totals[name])) !== lines) {
    throw new Error(`Carrel was given ${grouped(lines)} lines, but counts ${outcomesText(totals)}.`);
  }
}

export function ingestArgs(lake, { paths, config }, cores) {
  return ['ingest', ...paths, '--config', config, '--lake', lake, ...(cores === 1 ? ['--threads', '1'] : [])];
}

export function query(lake, sql) {
  return ask(lake, 'query', sql, '--format', 'json');
}

function ask(lake, ...question) {
  return JSON.parse(execFileSync(process.execPath, [CARREL, ...question, '--lake', lake], { encoding: 'utf8' }));
}

/** The totals of a lake, which must hold `lines` lines, and a row for each that was kept. */
export function checkedTotals(lake, lines) {
  const { totals } = ask(lake, 'status', '--json');
  checkTotals(totals, lines);
  const [{ n }] = query(lake, 'SELECT count(*) AS n FROM requests');
  if (n !== totals.kept) throw new Error(`Carrel kept ${grouped(totals.kept)} lines, but has ${grouped(n)} requests.`);
  return totals;
}

/** Times `carrel ingest` into `lake`. */
export function ingestInto(lake, log, { cores = 1, nodeArgs = [] } = {}) {
  const run = measure([process.execPath, ...nodeArgs, CARREL, ...ingestArgs(lake, log, cores)], { cores, env });
  return { ...run, totals: checkedTotals(lake, log.lines) };
}

/** The same, into a new lake. */
export function ingest(log, folder, options = {}) {
  const lake = join(folder, 'lake');
  try {
    return ingestInto(lake, log, options);
  } finally {
    rmSync(lake, { recursive: true, force: true });
  }
}

/** The totals that all of `runs` have. */
export function agreedTotals(runs) {
  const texts = new Set(runs.map(({ totals }) => outcomesText(totals)));
  if (texts.size > 1) throw new Error(`Carrel's runs disagree:\n${[...texts].join('\n')}`);
  return runs[0].totals;
}
