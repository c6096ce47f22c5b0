import { expect } from 'vitest';
import { findDamage } from '../../lib/lake/damage/find-damage.js';
import { readRecords, statusOf } from '../../lib/lake/status.js';
import { reference, relabelled } from '../pipeline/reference.js';
import { asTexts, interestsOf } from '../pipeline/reference-interests.js';
import { targetOf } from './link-watch.js';
import { rowsOf } from './parquet.js';
import { settings } from './scenario.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A table as Athena would read it. */
async function published(table, lake, duck) {
  const rows = [];
  for (const link of lake.keys(`${table}/`)) {
    const target = targetOf(lake, link);
    const [day] = /\d{4}-\d\d-\d\d/.exec(link) ?? [];
    if (target) rows.push(...(await rowsOf(lake.objects.get(target), duck)).map((row) => ({ ...row, day })));
  }
  return rows;
}

/** What must hold as soon as the queues are empty. */
export async function checkPublished({ buckets: { lake } }, expected, services) {
  const read = (table) => published(table, lake, services.duck);
  const onePass = reference(expected.events, settings, expected.logins);
  const tables = { requests: await read('requests'), sessions: await read('sessions') };
  expect(relabelled(tables), 'the published tables').toEqual(relabelled(onePass));
  expect(asTexts(await read('interests')), 'the published interests').toEqual(asTexts(interestsOf(tables.requests)));

  const outcomes = { ...onePass.outcomes, excluded: expected.excluded };
  const tallies = await read('tallies');
  const tallied = (outcome) => sum(tallies.filter((row) => row.outcome === outcome).map(({ lines }) => lines));
  expect(
    Object.fromEntries(Object.keys(outcomes).map((each) => [each, tallied(each)])),
    'the published tallies',
  ).toEqual(outcomes);

  const snapshots = (await read('patrons')).map(({ as_of }) => as_of.slice(0, 10));
  expect(snapshots, 'the published patrons').toEqual(expected.snapshots);

  const records = await readRecords(services.lake);
  expect(await findDamage(services.lake, records), 'the damage').toEqual([]);
  const { totals, files, daysToErase } = statusOf(records, undefined);
  const lines = sum(Object.values(outcomes)) + expected.malformed;
  expect(totals, 'the totals').toEqual({ ...outcomes, malformed: expected.malformed, lines });
  const accessLogs = files.filter(({ name }) => !name.startsWith('audit/'));
  expect(sum(accessLogs.map((file) => file.lines)), "the files' lines").toBe(lines);
  const states = new Set(files.map(({ name, state }) => `${name}: ${state}`));
  expect([...states].sort(), "the files' states").toEqual(expected.states.toSorted());
  expect(daysToErase, 'days that wait for an erasure').toBe(0);
}

/** What must hold once the next daily sweep has run too. */
export async function checkSwept({ buckets: { lake, work }, faults }, expected, { duck }) {
  const targets = lake.keys().flatMap((key) => (key.endsWith('/symlink.txt') && targetOf(lake, key)) || []);
  expect(lake.keys('data/'), 'the data files').toEqual(targets.sort());

  let lines = 0;
  for (const key of [...lake.keys('fragments/'), ...targets]) {
    const rows = await rowsOf(lake.objects.get(key), duck);
    const erased = rows.filter(({ visitor }) => expected.erasedVisitors.includes(visitor));
    expect(erased, `an erased visitor's rows in ${key}`).toEqual([]);
    if (key.startsWith('fragments/') && !key.includes('/audit-')) lines += sum(rows.map((row) => row.lines ?? 1));
  }
  expect(lines, 'the lines in fragments').toBe(expected.events.length + expected.excluded);
  expect(lake.keys('results/'), 'results left behind').toEqual([]);
  // A split that dies leaves what it had staged to the bucket's lifecycle rule.
  if (!faults['split cut short']) expect(work.keys(), 'staged chunks left behind').toEqual([]);
}
