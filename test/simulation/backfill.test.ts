import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { DAY } from '../../lib/base/calendar.js';
import { readAllDays } from '../../lib/lake/days.js';
import { committedFragments, listDays } from '../../lib/lake/fragments.js';
import { resource, templateOf } from '../stack/synth.js';
import { line, text } from '../support/logs.js';
import { Process } from './process.js';
import { Random } from './random.js';
import { START } from './scenario.js';
import { Simulator } from './simulator.js';
import { TimedCloud } from './timed-cloud.js';

// BACKFILL_DAYS=365 npx vitest run --project unit test/simulation/backfill
const DAYS = Number(process.env.BACKFILL_DAYS ?? 8);
const FIRST_MIDNIGHT = Date.parse('2022-12-31T23:00:00Z');
/** Two chunks. */
const LINES_A_FILE = 6;
/** What a day of 3.7 million lines takes in all, from docs/performance.md. */
const DAY_SECONDS = { split: 11, scan: 29, build: 26 };

// Only the number of times that tables are made matters here, and making a year's would take minutes.
vi.mock('../../lib/pipeline/build/day-tables.js', () => ({
  async makeDayTables() {
    simulator.cloud.makesTables(Process.running);
    return { files: new Map(), feeds: {} };
  },
}));

const simulator = new Simulator();
const { DelaySeconds = 0 } = resource(templateOf(), 'AWS::SQS::Queue', 'BuildQueueJobs').Properties;
beforeAll(() => simulator.open());
afterAll(() => simulator.close());

function logOf(file, filesADay) {
  const at = (index) => FIRST_MIDNIGHT + ((file + (index + 0.5) / LINES_A_FILE) * DAY) / filesADay;
  return text(Array.from({ length: LINES_A_FILE }, (_, index) => line({ at: at(index) })));
}

async function expectAllBuilt(days) {
  const { lake } = simulator.services;
  const records = await readAllDays(lake);
  expect(records).toHaveLength(days);
  for (const { day, chunks } of records) {
    expect(chunks).toEqual(committedFragments(await listDays(lake, [day])).map(({ chunk }) => chunk));
  }
}

async function buildsADay({ name, days, filesADay, shuffled = false }, delaySeconds) {
  const random = new Random(name);
  const { split, scan, build } = DAY_SECONDS;
  const seconds = { split: split / filesADay, scan: scan / filesADay / 2, build };
  const cloud = new TimedCloud(random, simulator.cloud.handlers, START, { seconds, delaySeconds });
  Object.assign(simulator, { cloud, relay: (process, action, input) => process.call(action, input) });
  for (let file = 0; file < days * filesADay; file++) {
    const time = START + (shuffled ? random.between(0, 1000) : file);
    cloud.at(time, () => cloud.upload(`${file}.log`, logOf(file, filesADay)));
  }
  await cloud.drain();
  await expectAllBuilt(days);
  const minutes = ((cloud.now - START) / 60_000).toFixed(0);
  process.stdout.write(
    `${name}, delay ${delaySeconds} s: ${(cloud.builds / days).toFixed(2)} builds a day, ${minutes} min\n`,
  );
  return cloud.builds / days;
}

it.each([
  { name: 'daily files in order', days: DAYS, filesADay: 1 },
  { name: 'daily files in any order', days: DAYS, filesADay: 1, shuffled: true },
  { name: 'hourly files', days: 1, filesADay: 24 },
])("the stack's delay saves builds when $name arrive at once", { timeout: 900_000 }, async (backfill) => {
  const delayed = await buildsADay(backfill, DelaySeconds);
  expect(delayed).toBeLessThan(await buildsADay(backfill, 0));
  // A long backfill in any order commits a day's neighbours further apart than the delay.
  if (!backfill.shuffled || DAYS <= 8) expect(delayed).toBe(1);
});
