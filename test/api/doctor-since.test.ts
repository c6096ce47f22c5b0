import { expect, it } from 'vitest';
import { findingOf } from '../../lib/api/doctor/check.js';
import { sinceChecks } from '../../lib/api/doctor/since.js';

function finding(since, days) {
  const lake = { folders: async () => [], list: async () => days.map((day) => ({ key: `days/${day}.json` })) };
  return findingOf(sinceChecks({ lake, since })[0]);
}

it.each([
  ['2020-01-01', 'skip', /^Warning: .* 1,643 empty days .* set since: 2024-07-01 /],
  ['2024-01-02', 'skip', /^Warning: .* 181 empty days/],
  ['2024-01-03', 'ok', / 180 empty days/],
  ['2024-07-01', 'ok', / 0 empty days/],
  ['2024-08-01', 'ok', / 0 empty days/],
])('gives since: %s a verdict of %s, for logs from 2024-07-01', async (since, verdict, text) => {
  expect(await finding(since, ['2024-09-01', '2024-07-01'])).toEqual({ verdict, text: expect.stringMatching(text) });
});

it('cannot judge since by an empty lake', async () => {
  expect(await finding('2020-01-01', [])).toEqual({ verdict: 'skip', text: expect.stringContaining('No day') });
});
