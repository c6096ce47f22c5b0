// npm run bench -- [PART…] [--lines N] [--runs N] [--log FILE] [--against DIR]. docs/performance.md describes the parts.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { offlineEnv } from '../support/offline.js';

const PARTS = [
  'peers',
  'real',
  'release',
  'long',
  'lake',
  'huge-day',
  'one-visitor',
  'explain',
  'report',
  'dashboard',
  'handlers',
  'cost-bytes',
  'harvest',
];
const USAGE = `Usage: npm run bench -- [${PARTS.join('|')}]… [--lines N] [--runs N] [--log FILE] [--against DIR]`;

function count(name, text) {
  if (text === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${name} takes a whole number above 0.\n${USAGE}`);
  return Number(text);
}

async function main() {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    options: { lines: text, runs: text, log: text, against: text },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !PARTS.includes(name));
  if (unknown) throw new Error(`There is no part named ${unknown}.\n${USAGE}`);
  const options = {
    lines: count('lines', values.lines),
    runs: count('runs', values.runs),
    log: values.log,
    against: values.against,
  };

  Object.assign(process.env, offlineEnv);
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, ${memory}, Node ${process.versions.node}`);
  for (const name of positionals.length > 0 ? positionals : ['peers', 'real', 'explain']) {
    console.log(`\n== ${name}`);
    const folder = mkdtempSync(join(tmpdir(), 'carrel-bench-'));
    try {
      await (await import(`./parts/${name}.js`)).run({ ...options, folder });
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}

await main().catch((error) => {
  console.error(process.env.CARREL_DEBUG ? error : error.message);
  process.exitCode = 1;
});
