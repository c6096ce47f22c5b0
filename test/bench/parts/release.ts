import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CARREL, env, ingest, ingestArgs } from '../carrel.js';
import { grouped, medianOf, printRuns, ratio } from '../figures.js';
import { CONFIG, countLines, generatedLog, STANDARD_LINES } from '../generated-log.js';
import { inTurn, measure } from '../measure.js';

/** Ingests one log with this checkout and with another, on one core. */
export async function run({ lines = STANDARD_LINES, runs = 3, log: supplied, against, folder }) {
  if (!against) throw new Error('Name a built checkout with --against DIR.');
  const path = generatedLog(lines, supplied);
  const log = { paths: [path], config: CONFIG, lines: countLines(path) };
  function byOther() {
    const lake = join(folder, 'other-lake');
    rmSync(lake, { recursive: true, force: true });
    return measure([process.execPath, join(against, CARREL), ...ingestArgs(lake, log, 1)], { cores: 1, env });
  }
  const [ours, theirs] = await inTurn(runs, [() => ingest(log, folder), byOther]);
  printRuns('This checkout', ours, log.lines);
  printRuns(against, theirs, log.lines);
  const [peak, otherPeak] = [ours, theirs].map((each) => grouped(medianOf(each, 'peak')));
  console.log(`CPU time: ${ratio(ours, theirs, 'cpu')}. Peak memory: ${peak} MB against ${otherPeak} MB.`);
}
