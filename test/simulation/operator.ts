import { buildQueue } from '../../lambdas/support/queues.js';
import { storedDays } from '../../lib/lake/days.js';
import { eraseFile } from '../../lib/lake/erase-file.js';
import { eraseBefore, eraseVisitors } from '../../lib/lake/erasures.js';
import { pseudonymsOf } from '../../lib/lake/pseudonyms.js';
import { bucketReferences } from '../../lib/lake/reference-store.js';
import { patronsTable } from '../../lib/lake/reference-tables.js';
import { failedUploads } from '../../lib/pipeline/retry.js';
import { withSnapshot } from '../../lib/reference/patrons/snapshots.js';
import { DAYS, MIDNIGHT, USERS } from './scenario.js';

// Each does to the lake and the queues what the command of its name does, and changes what is `expected` to match.

function forgetUser({ lake, key }, expected, random) {
  const user = random.pick(USERS);
  const pseudonyms = pseudonymsOf(user, key);
  const sessions = expected.logins.filter((login) => login.user === user).map(({ session }) => session);
  const isErased = (event) => (event.user === user || sessions.includes(event.session)) && !event.page.isAsset;
  expected.excluded = expected.events.filter(isErased).length;
  expected.events = expected.events.filter((event) => !isErased(event));
  expected.erasedVisitors = [...pseudonyms, ...sessions.map((session) => key.pseudonym('session', session))];
  return async () => {
    await eraseVisitors(lake, pseudonyms, new Date());
    await buildQueue().send(await storedDays(lake), 'erase');
  };
}

function forgetFile({ lake }, expected) {
  return async () => {
    const { contents, anywhere } = await eraseFile(lake, 'south/access.log', new Date(), false);
    // Before the lake knows the name, the command refuses it.
    if (contents.length === 0) return;
    expected.events = expected.events.filter(({ log }) => log !== 'south');
    expected.states = expected.states.map((state) => state.replace(/(south.*): done/, '$1: skipped'));
    expected.malformed = 0;
    await buildQueue().send(anywhere ? await storedDays(lake) : contents.flatMap(({ days }) => days), 'erase');
  };
}

function forgetBefore({ lake }, expected) {
  expected.events = expected.events.filter(({ at }) => at >= MIDNIGHT);
  return async () => {
    await eraseBefore(lake, DAYS[1]);
    await buildQueue().send(
      (await storedDays(lake)).filter((day) => day <= DAYS[1]),
      'erase',
    );
  };
}

export const erasures = [forgetUser, forgetFile, forgetBefore];

export function retry({ lake }, cloud) {
  return async () => {
    for (const upload of await failedUploads(lake, new Date())) {
      cloud.queues.split.add(JSON.stringify({ job: 'retry', upload }));
    }
  };
}

/** Adds a snapshot of patrons, which must leave the others as they are. */
export function load({ lake, duck }, expected, asOf) {
  expected.snapshots.push(asOf);
  const rows = "(SELECT 'a patron' AS visitor, 'status' AS attribute, 'Staff' AS value)";
  return () =>
    bucketReferences(lake, duck, lake.root)(patronsTable, async (present) => withSnapshot(present, rows, asOf));
}
