import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OUTCOMES, TestLake, totals } from '../support/lake.js';
import { deliver } from '../support/queues.js';
import { withTidalPress } from '../support/tidal-press.js';
import { reference, relabelled } from './reference.js';
import { asTexts, interestsOf } from './reference-interests.js';
import { eventsOf, filesOf, loginsOf, places, scenario, settingsOf } from './scenarios.js';

// For a longer search: INVARIANT_SEED=7 INVARIANT_RUNS=50 npx vitest run test/pipeline/invariant.test.ts
const SEED = Number(process.env.INVARIANT_SEED ?? 2024);
const RUNS = Number(process.env.INVARIANT_RUNS ?? 2);

const parameters = (index) => ({ seed: SEED + index, numRuns: RUNS, unbiased: true, endOnFailure: true });

function expectSameRows(actual, expected) {
  for (const table of ['requests', 'sessions']) {
    // One row's difference says more than a diff of hundreds.
    for (const [index, row] of expected[table].entries()) expect(actual[table][index], table).toEqual(row);
    expect(actual[table].length, table).toBe(expected[table].length);
  }
}

async function checkInvariant(drawn, place) {
  const settings = { ...settingsOf(drawn, place), interests: { enabled: true } };
  const events = eventsOf(drawn, place, settings);
  const logins = loginsOf(drawn, events);
  const expected = reference(events, settings, logins);

  const apart = filesOf(events, drawn.first, false, logins);
  const lake = Object.assign(new TestLake(settings), { catalog: withTidalPress });
  const size = Math.ceil(apart.uploads.length / drawn.first.ingests);
  for (let from = 0; from < apart.uploads.length; from += size) {
    await lake.ingest(Object.fromEntries(apart.uploads.slice(from, from + size)), { chunkBytes: apart.chunkBytes });
  }
  const first = await lake.read();
  expectSameRows(relabelled(first), relabelled(expected));
  const interests = asTexts(interestsOf(first.requests));
  expect(asTexts(await lake.query('FROM interests'))).toEqual(interests);
  expect(first.totals).toEqual(totals({ ...expected.outcomes, malformed: apart.malformed }));

  const { uploads, chunkBytes } = filesOf(events, drawn.second, true, logins);
  const queued = Object.assign(new TestLake(settings), { catalog: withTidalPress });
  await deliver(queued, Object.fromEntries(uploads), { chunkBytes, choices: drawn.second.choices });
  const second = await queued.read();
  expectSameRows(second, first);
  expect(asTexts(await queued.query('FROM interests'))).toEqual(interests);
  const accessLogs = second.files.filter(({ name }) => !name.includes('/audit/'));
  const linesRead = accessLogs.reduce((sum, { lines }) => sum + lines, 0);
  expect(OUTCOMES.reduce((sum, outcome) => sum + second.totals[outcome], 0)).toBe(linesRead);
  expect(second.files.map(({ state }) => state)).toEqual(uploads.map(() => 'done'));
}

describe('requests, sessions and interests equal one pass over the sorted lines, however the lines arrive', () => {
  for (const [index, place] of places.entries()) {
    it(`around ${place.day} in ${place.timezone}`, async () => {
      await fc.assert(
        fc.asyncProperty(scenario, (drawn) => checkInvariant(drawn, place)),
        parameters(index),
      );
    });
  }

  it('in scenarios that reach every hard situation', () => {
    const counts = {};
    const note = (situation) => {
      counts[situation] = (counts[situation] ?? 0) + 1;
    };
    for (const [index, place] of places.entries()) {
      for (const drawn of fc.sample(scenario, parameters(index))) {
        const settings = settingsOf(drawn, place);
        const events = eventsOf(drawn, place, settings);
        const { outcomes, requests, sessions } = reference(events, settings, loginsOf(drawn, events), note);
        for (const { action, day, session_id } of interestsOf(requests)) {
          note(`interest: ${action}`);
          if (sessions.some((each) => each.session_id === session_id && each.day < day))
            note('interests after midnight');
        }
        for (const [outcome, count] of Object.entries(outcomes)) if (count > 0) note(outcome);
        const { uploads, chunkBytes } = filesOf(events, drawn.first, false);
        if (drawn.first.ingests > 1 && uploads.length > 1) note('late files');
        if (uploads.some(([, content]) => Buffer.isBuffer(content))) note('gzip');
        if (uploads.some(([, content]) => content.length > 2 * chunkBytes)) note('files of several chunks');
        if (settings.feeds.portal) note('three feeds');
      }
    }
    const situations = [
      ...['asset', 'bot', 'excluded', 'late files', 'gzip', 'files of several chunks', 'three feeds'],
      ...['duplicates at one instant', 'duplicates exactly `seconds` apart', 'repeats one second too late'],
      ...['interest: view', 'interest: download', 'interest: search', 'interests after midnight'],
      ...['redirects that are served', 'redirects of an item that is counted already'],
      ...['legs that count once', 'legs that take an item', 'denials', 'refusals of an item that was got'],
      ...['issn', 'isbn', 'title_key'].map((column) => `requests that take their ${column}`),
      'titles from a later request',
      ...['inferred products', 'requests after discovery', 'result pages that take a text', 'repeated queries'],
      ...['joined requests', 'logins of an earlier day', 'logins after their first request'],
      ...['logins that are too old', 'session ids with a second user'],
      ...['first', 'last'].map((keep) => `duplicates across midnight, keeping the ${keep}`),
      ...['pauses of exactly `minutes`', 'runs that reach exactly 6 hours', 'runs that reach one second further'],
      ...['gap', 'window'].flatMap((mode) => [`${mode} runs cut at midnight`, `${mode} runs not cut at midnight`]),
    ];
    expect(situations.filter((situation) => (counts[situation] ?? 0) < 3)).toEqual([]);
  });
});
