import { agreedTotals, ingest, outcomesText } from './carrel.js';
import { grouped, printRuns, ratio, sum } from './figures.js';
import { inTurn, usableCores } from './measure.js';
import { duckdb, peers } from './peers.js';

function checkRows({ name, comparable, differs }, runs, totals, tolerance) {
  const expected = sum(comparable.map((outcome) => totals[outcome]));
  const against = `against Carrel's ${grouped(expected)} (${comparable.join(' + ')})`;
  const stray = runs.find(({ rows }) => Math.abs(rows - expected) > tolerance * expected);
  if (stray) throw new Error(`${name} did another job: ${grouped(stray.rows)} rows ${against}.`);
  const [{ rows }] = runs;
  console.log(`${name} rows: ${grouped(rows)} ${against}${rows === expected ? '' : `; ${differs}`}`);
}

/** Runs Carrel and its peers on `log`. A peer's row count may differ from Carrel's by the share `tolerance`. */
export async function contest(log, { runs = 3, folder }, tolerance) {
  for (const { name, missing } of peers) if (missing) console.log(`${name} is skipped, as ${missing}`);
  const present = peers.filter(({ missing }) => !missing);
  const hasTwoCores = usableCores().length > 1;
  if (!hasTwoCores) console.log('Carrel on two cores is skipped, as there is one.');
  console.log(`${grouped(log.lines)} lines, medians of ${runs} runs`);

  const [one, two, sqlOnTwo, ...others] = await inTurn(runs, [
    () => ingest(log, folder),
    () => hasTwoCores && ingest(log, folder, { cores: 2 }),
    () => hasTwoCores && duckdb.run(log, folder, 2),
    ...present.map((peer) => () => peer.run(log, folder)),
  ]);
  const totals = agreedTotals(hasTwoCores ? [...one, ...two] : one);
  printRuns('Carrel, one core', one, log.lines);
  if (hasTwoCores) printRuns('Carrel, two cores', two, log.lines);
  if (hasTwoCores) printRuns(`${duckdb.name}, two cores`, sqlOnTwo, log.lines);
  for (const [index, { name }] of present.entries()) printRuns(name, others[index], log.lines);
  for (const [index, { name }] of present.entries()) {
    const theirs = others[index];
    console.log(
      `Carrel on one core against ${name}: lines per CPU s ${ratio(theirs, one, 'cpu')}, ` +
        `speed by wall time ${ratio(theirs, one, 'wall')}, peak memory ${ratio(one, theirs, 'peak')}`,
    );
  }
  if (hasTwoCores) {
    console.log(
      `Two cores against one: speed by wall time ${ratio(one, two, 'wall')}, CPU time ${ratio(two, one, 'cpu')}`,
    );
    console.log(`Carrel against ${duckdb.name}, both on two cores: lines per CPU s ${ratio(sqlOnTwo, two, 'cpu')}`);
    checkRows({ ...duckdb, name: `${duckdb.name} on two cores` }, sqlOnTwo, totals, tolerance);
  }
  console.log(`Carrel's outcomes in every run: ${outcomesText(totals)}`);
  for (const [index, peer] of present.entries()) checkRows(peer, others[index], totals, tolerance);
}
