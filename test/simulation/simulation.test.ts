import { writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { daysBeforeLedger, deduplicationByDay, fingerprintBeforeTables } from './sabotage.js';
import { Simulator } from './simulator.js';

// SIMULATION_SEEDS=5000 npx vitest run --project unit test/simulation
// SIMULATION_FIRST=17 SIMULATION_SEEDS=1 SIMULATION_TRACE=trace.txt npx vitest run --project unit test/simulation -t seeds
const FIRST = Number(process.env.SIMULATION_FIRST ?? 1);
const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 200);
const TRACE = process.env.SIMULATION_TRACE;
const BLOCK = 25;

vi.mock('node:crypto', async (original) => {
  const { ids } = await import('./ids.js');
  return {
    ...(await original()),
    randomBytes: (count) => ids.source.bytes(count),
    randomUUID: () => ids.source.bytes(16).toString('hex'),
  };
});
vi.mock('../../lib/pipeline/build/day-tables.js', async (original) => {
  const { remembering } = await import('./remembered-tables.js');
  return { makeDayTables: remembering((await original()).makeDayTables) };
});
// A call that follows a back-off takes its time on the virtual clock.
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));

const simulator = new Simulator();
/** The faults that each seed met, so that the check of their variety need not run the seeds again. */
const faultsBySeed = new Map();
beforeAll(() => simulator.open());
afterAll(() => simulator.close());

describe('under faults, the lake equals one pass over the lines once the queues are empty', () => {
  for (let from = FIRST; from < FIRST + SEEDS; from += BLOCK) {
    const to = Math.min(from + BLOCK, FIRST + SEEDS) - 1;
    it(`seeds ${from} to ${to}`, async () => {
      const before = process.cpuUsage();
      const failures = [];
      for (let seed = from; seed <= to; seed++) {
        await simulator.run(seed).catch((error) => failures.push(error));
        faultsBySeed.set(seed, simulator.cloud.faults);
        if (TRACE) writeFileSync(TRACE, simulator.cloud.trace.join('\n'));
      }
      const { user, system } = process.cpuUsage(before);
      const cost = ((user + system) / 1e6 / (to - from + 1)).toFixed(2);
      process.stdout.write(`Seeds ${from} to ${to}: ${failures.length} failed, ${cost} CPU s a seed\n`);
      for (const { message } of failures) process.stdout.write(`${message}\n`);
      if (failures.length > 0) throw failures[0];
    });
  }
});

describe('the simulation', () => {
  it('replays a run call for call', async () => {
    const traces = [];
    for (const seed of [1, 2, 3, 3, 2, 1]) traces.push((await simulator.run(seed)).trace);
    expect(traces.slice(3).reverse()).toEqual(traces.slice(0, 3));
    expect(traces[0]).not.toEqual(traces[1]);
  });

  it('meets every kind of fault and erasure', async () => {
    const unmet = new Set([
      ...['killed before a write', 'killed after a write', 'throttled', 'conflict', 'conditional write lost'],
      ...['repeated message', 'lost acknowledgement', 'batch handled in part', 'every answer lost'],
      ...['answer lost in split', 'answer lost in scan', 'answer lost in load'],
      ...[
        'SendMessageBatch failed in part',
        'DeleteObjects failed in part',
        'forgetUser',
        'forgetFile',
        'forgetBefore',
      ],
    ]);
    for (let seed = 1; seed <= 200 && unmet.size > 0; seed++) {
      for (const fault of Object.keys(faultsBySeed.get(seed) ?? (await simulator.run(seed)).faults))
        unmet.delete(fault);
    }
    expect([...unmet]).toEqual([]);
  });

  // Each search starts at a seed that is known to show the mistake, and goes on through the others if it no longer does.
  it.each([
    ['days that are asked for before the ledger is committed', daysBeforeLedger, 178],
    ["a fingerprint that is written before the day's tables", fingerprintBeforeTables, 19],
    ['a deduplication id that comes from the day', deduplicationByDay, 1],
  ])('catches %s', async (_, mistake, first) => {
    let [seed, failure] = [0, undefined];
    // A run can also fail on a file's state alone, which does not show that the tables are compared.
    for (let tried = 0; !failure?.message.includes('the published') && tried < 200; tried++) {
      seed = ((first - 1 + tried) % 200) + 1;
      await simulator.run(seed, mistake).catch((error) => {
        failure = error;
      });
    }
    expect(failure?.message).toMatch(`Seed ${seed}: the published`);
    await simulator.run(seed);
  });
});
