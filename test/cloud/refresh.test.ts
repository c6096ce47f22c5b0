import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { CreateSecretCommand } from '@aws-sdk/client-secrets-manager';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { S3Store } from '../../lib/aws/s3-store.js';
import { DAY } from '../../lib/base/calendar.js';
import { lastFinishedMonth } from '../../lib/reference/sushi/months.js';
import { startCrossref } from '../support/crossref.js';
import { FULL, line, text } from '../support/logs.js';
import { ANY_SECRET, startSushi, vendorsText } from '../support/sushi.js';
import { type Rig, startRig } from './rig/rig.js';

const dayOf = (daysAgo) => new Date(Date.now() - daysAgo * DAY).toISOString().slice(0, 10);
const MONTH = lastFinishedMonth(Date.now());
const DOI = '10.1002/tide.1';
const log = [1, 2].flatMap((daysAgo) =>
  ['https://www.jstor.org/stable/pdf/11.pdf', `https://onlinelibrary.wiley.com/doi/pdf/${DOI}`].map((url, index) =>
    line({ user: 'u1042', at: `${dayOf(daysAgo)}T12:00:0${index}Z`, url }),
  ),
);

// One stack lives through the whole file, so each test starts where the last one ended.
let folder: string;
let rig: Rig;
let sushi: Awaited<ReturnType<typeof startSushi>>;
let crossref: Awaited<ReturnType<typeof startCrossref>>;
let refresh: Awaited<ReturnType<Rig['startRefresh']>>;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'carrel-refresh-'));
  const config = join(folder, 'carrel.yaml');
  const settings = { schedule: 'weekly', vendors: 'carrel/vendors', mailto: 'library@example.edu' };
  await writeFile(config, JSON.stringify({ since: dayOf(2), refresh: settings, feeds: { ezproxy: { format: FULL } } }));
  sushi = await startSushi({ first: MONTH, lists: true });
  crossref = await startCrossref();
  rig = await startRig({ config, lastListedDay: dayOf(1) });
  const SecretString = vendorsText(
    { url: sushi.url },
    { url: sushi.url, database: 'Scopus', apiKey: 'beluga, expired' },
  );
  await rig.moto.secrets.send(new CreateSecretCommand({ Name: settings.vendors, SecretString }));
  await rig.upload('a.log', text(log));
  await rig.drain();
  refresh = await rig.startRefresh(crossref.api);
});
afterEach(() => expect(rig.gateway.denied.splice(0)).toEqual([]));
afterAll(async () => {
  sushi?.stop();
  crossref?.stop();
  await rig?.stop();
  await rm(folder, { recursive: true, force: true });
});

it('--link says that the refresh has not run yet', async () => {
  const { code, stdout, stderr } = await rig.carrel(['dashboard', '--link'], 'viewer');
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/has no dashboard yet.*aws lambda invoke --function-name \S*RefreshFunction/s);
});

it('does every task under its own role, and then fails for the one vendor that refused it', async () => {
  const result = await refresh.invoke({});
  const lines = refresh.log().trim().split('\n');
  const entries = Object.fromEntries(lines.map((each) => JSON.parse(each)).map((entry) => [entry.task, entry]));
  expect(entries, refresh.log()).toMatchObject({
    crossref: { message: 'Task done', counts: { found: 1, left: 0 } },
    vendors: { message: 'Task failed', counts: { vendors: 2, failed: 1, months: 1 } },
    dashboard: { message: 'Task done' },
    report: { message: 'Task done' },
  });
  expect(entries.vendors.notes).toContainEqual(expect.stringMatching(/^Scopus: .*2020/));
  expect(result.errorMessage).toMatch(/^These tasks failed: vendors\. See "The refresh failed"/);
  expect(await rig.query('SELECT id FROM works WHERE found')).toEqual([{ id: DOI }]);
  expect(await rig.query('SELECT DISTINCT database_name, "month" FROM vendor_months')).toEqual([
    { database_name: 'JSTOR', month: MONTH },
  ]);
});

it('logs no credential, no address of a vendor, and no item', () => {
  expect(refresh.log()).not.toMatch(ANY_SECRET);
  expect(refresh.log()).not.toContain(DOI);
});

it('keeps the address for Crossref out of the lake', async () => {
  expect(crossref.requests[0].url).toContain('mailto=library%40example.edu');
  expect((await rig.lake.read('lake.json')).body.toString()).not.toContain('library@example.edu');
});

it("a viewer's links open both pages, which have the new data and no pseudonym", async () => {
  const { code, stdout, stderr } = await rig.carrel(['dashboard', '--link'], 'viewer');
  expect(code, stderr).toBe(0);
  expect(stderr).toContain(`The link expires on ${dayOf(-7)}`);
  const urls = [stdout.trim(), /http:\S+/.exec(stderr)[0]];
  for (const url of urls) expect(new URL(url).origin).toBe(rig.gateway.endpoint);
  const answers = await Promise.all(urls.map((url) => fetch(url)));
  for (const { status, headers } of answers)
    expect([status, headers.get('content-type')]).toEqual([200, 'text/html; charset=utf-8']);
  const [dashboard, report] = await Promise.all(answers.map((answer) => answer.text()));
  const data = gunzipSync(Buffer.from(/<script id="data"[^>]*>([^<]+)/.exec(dashboard)[1], 'base64')).toString();
  const [{ visitor }] = await rig.query('SELECT visitor FROM requests LIMIT 1');
  for (const page of [data, report]) {
    expect(page).toContain('JSTOR');
    expect(page).toContain('Shores');
    expect(page).not.toContain(visitor);
  }
  const written = await new S3Store(rig.moto.s3, rig.stack.outputs.CarrelPagesBucket).list('');
  expect(written.map(({ key }) => key)).toEqual(['dashboard.html', 'report.html']);
});

it('a viewer cannot query, and an uploader gets no link', async () => {
  expect((await rig.carrel(['query', 'SELECT 1'], 'viewer')).stderr).toContain('AWS denied access');
  expect((await rig.carrel(['dashboard', '--link'], 'upload')).stderr).toContain('CarrelViewerPolicy');
  expect(new Set(rig.gateway.denied.splice(0).map((denial) => denial.split(' ')[0]))).toEqual(
    new Set(['viewer', 'upload']),
  );
});
