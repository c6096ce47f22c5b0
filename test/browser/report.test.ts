import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { sampleLoads } from '../../bin/dev/samples/loads.js';
import { folderWith } from '../support/folders.js';
import { libraryLake, succeed } from '../support/library.js';
import { line } from '../support/logs.js';

const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';

async function sampleLake() {
  const folder = folderWith();
  await succeed(folder, 'ingest', resolve('sample-logs/logs'), '--config', resolve('sample-logs/carrel.yaml'));
  for (const args of sampleLoads(resolve('sample-logs'))) await succeed(folder, ...args);
  return folder;
}

/** Its one database has a name that would end a chart and fetch a picture. */
async function hostileLake() {
  const name = '</text></svg><img src="http://127.0.0.1:9/x">';
  return libraryLake([], {
    'own.yaml': JSON.stringify({ databases: [{ name, domains: ['jstor.org'] }] }),
    'carrel.yaml': 'catalog: { files: [own.yaml] }\n',
  });
}

/** Its readers visit 25 databases. */
function crowdedLake() {
  const databases = Array.from({ length: 25 }, (_, n) => ({ name: `Marsh ${n}`, domains: [`marsh${n}.example`] }));
  return libraryLake([], {
    'own.yaml': JSON.stringify({ databases }),
    'carrel.yaml': 'catalog: { files: [own.yaml] }\n',
    'logs/proxy/a.log': databases.map(({ domains }) => line({ url: `https://${domains[0]}/` })),
  });
}

let browser: Browser;
beforeAll(async () => {
  if (!existsSync(executablePath))
    throw new Error('This test needs Chromium: apt install chromium, or name one in CHROMIUM.');
  browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] });
});
afterAll(() => browser?.close());

describe.each([
  ['the samples', sampleLake, 8],
  ['a hostile name, with nothing loaded', hostileLake, 5],
])('the report on %s', (_, makeLake, charts) => {
  let url: string;
  beforeAll(async () => {
    const folder = await makeLake();
    await succeed(folder, 'report', '--out', 'report.html');
    url = pathToFileURL(join(folder, 'report.html')).href;
  });

  it.each([
    [1200, 'screen'],
    [360, 'screen'],
    [680, 'print'],
  ])('is sound at %i pixels, on %s', async (width, media) => {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const [errors, requests] = [[], []];
    page.on('console', (message) => errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('request', (request) => requests.push(request.url()));
    await page.emulateMedia({ media });
    await page.goto(url, { waitUntil: 'networkidle' });
    // On a busy machine the network falls idle while the page is still being parsed.
    await page.waitForLoadState('load');
    expect({ errors, requests }).toEqual({ errors: [], requests: [url] });
    expect(await page.locator('figure svg:visible').count()).toBe(charts);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
    const unseen = await page
      .locator('main :is(td, tbody th, li, p, figcaption):not(.spoken *)')
      .evaluateAll((all) =>
        all
          .filter(
            (each) => each.textContent && (!each.checkVisibility() || each.getBoundingClientRect().right > innerWidth),
          )
          .map((each) => each.textContent),
      );
    expect(unseen).toEqual([]);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
    await page.close();
  });
});

it('prints every database, and labels each figure on a phone', async () => {
  const folder = await crowdedLake();
  await succeed(folder, 'report', '--out', 'report.html');
  const page = await browser.newPage({ viewport: { width: 360, height: 800 } });
  await page.goto(pathToFileURL(join(folder, 'report.html')).href);
  const label = await page
    .locator('#databases td')
    .first()
    .evaluate((cell) => getComputedStyle(cell, '::before').content);
  expect(label).toContain('Uses');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('#databases tbody tr:visible').count()).toBe(25);
  await page.close();
});
