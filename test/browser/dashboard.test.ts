import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { parse } from 'csv-parse/sync';
import { type Browser, type BrowserContext, chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { sampleLoads } from '../../bin/dev/samples/loads.js';
import { dashboardPage } from '../../lib/report/dashboard/page.js';
import { dataOf } from '../support/dashboard.js';
import { folderWith } from '../support/folders.js';
import { libraryLake, succeed } from '../support/library.js';

const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
const [DESKTOP, PHONE] = [1200, 360];
const LISTS = ['overview', 'renewals', 'databases', 'titles', 'groups', 'unbundling', 'collections', 'quality'];

let browser: Browser;
let context: BrowserContext;
let samples: string;
const opened = [];

beforeAll(async () => {
  if (!existsSync(executablePath))
    throw new Error('This test needs Chromium: apt install chromium, or name one in CHROMIUM.');
  browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] });
  context = await browser.newContext();
  samples = folderWith();
  await succeed(samples, 'ingest', resolve('sample-logs/logs'), '--config', resolve('sample-logs/carrel.yaml'));
  for (const args of sampleLoads(resolve('sample-logs'))) await succeed(samples, ...args);
  await succeed(samples, 'dashboard', '--out', 'dashboard.html');
});
afterAll(() => browser?.close());

afterEach(async () => {
  for (const { page, faults } of opened.splice(0)) {
    await page.close();
    expect(faults).toEqual([]);
  }
});

/** Opens a dashboard from the disk. A message on the console, or a request for anything else, fails the test. */
async function open(hash, width = DESKTOP, folder = samples) {
  const url = pathToFileURL(join(folder, 'dashboard.html')).href;
  const page = await context.newPage();
  await page.setViewportSize({ width, height: 800 });
  const faults = [];
  opened.push({ page, faults });
  page.setDefaultTimeout(20_000);
  page.on('console', (message) => faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url() === url || faults.push(request.url()));
  await page.goto(`${url}#${hash}`);
  await page.locator('#dashboard:not(:empty)').waitFor();
  return page;
}

/** A copy of the samples' dashboard, with some of its data replaced. */
function samplesWith(changes) {
  const data = dataOf(readFileSync(join(samples, 'dashboard.html'), 'utf8'));
  return folderWith({ 'dashboard.html': dashboardPage({ ...data, ...changes(data) }) });
}

const view = async (sql) => JSON.parse((await succeed(samples, 'query', sql, '--format', 'json')).stdout);
const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const whole = (number) => Math.round(number).toLocaleString('en-US');
const heading = (page) => page.locator('h1').textContent();
const names = (page, id) => page.locator(`[data-table="${id}"] tbody th > a`).allTextContents();
const tile = (page, name) => page.locator(`.tiles dt:text-is("${name}") + dd`).textContent();
const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
const select = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);

/** Follows a link, and waits until the browser has told the page. */
const visit = (page, hash) =>
  page.evaluate(
    (to) =>
      new Promise((done) => {
        addEventListener('hashchange', () => setTimeout(done), { once: true });
        location.hash = to;
      }),
    hash,
  );

async function saved(page, id) {
  const button = page.locator(`[data-table="${id}"]`).getByText('Save as CSV');
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return parse(readFileSync(await download.path()), { bom: true, columns: true });
}

async function tabTo(page, locator, key = 'Tab') {
  const element = await locator.elementHandle();
  for (let presses = 0; presses < 80; presses++) {
    if (await element.evaluate((each) => each === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error('The keyboard does not reach it.');
}

async function expectSound(page, width, hashes) {
  await page.evaluate(axe.source);
  for (const hash of hashes) {
    await visit(page, hash);
    expect(await page.evaluate('document.documentElement.scrollWidth'), hash).toBeLessThanOrEqual(width);
    expect(await page.locator('main').innerText(), hash).not.toMatch(/undefined|NaN|\bnull\b|Infinity|No such/);
    expect(await page.locator('main :is(th, td):not(:empty):not(:visible)').count(), hash).toBe(0);
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    expect(
      violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'),
      hash,
    ).toEqual([]);
  }
}

describe.each([DESKTOP, PHONE])('the dashboard at %i pixels', (width) => {
  it('is sound on every page', async () => {
    const details = [
      'database?name=EBSCOhost&months.table=shown',
      'title?id=0999-1018',
      'group?attribute=faculty&name=Health',
    ];
    await expectSound(await open('quality', width), width, [...LISTS, ...details]);
  });

  it('leads by mouse from the dearest subscription to its busiest day, and back', async () => {
    const [dearest] = await view(
      'SELECT database_name FROM cost_per_use ORDER BY projected_cost_per_use DESC NULLS LAST',
    );
    const page = await open('', width);
    await link(page, 'Renewals').click();
    await page.getByRole('button', { name: 'Projected cost per use' }).click();
    expect((await names(page, 'renewals'))[0]).toBe(dearest.database_name);
    await link(page, dearest.database_name).click();
    await eventually(() => page.title()).toBe(`${dearest.database_name} · Library use`);

    const days = await view(
      `SELECT strftime(day, '%-d %b %Y') AS name, count(*) FILTER (is_use AND database_name = '${dearest.database_name}') AS uses
       FROM requests GROUP BY day ORDER BY day`,
    );
    const peak = days.reduce((most, day) => (day.uses > most.uses ? day : most));
    const figure = page.locator('figure', { hasText: 'Uses by day' });
    const area = figure.locator('[aria-label="area"] path');
    await area.scrollIntoViewIfNeeded();
    const box = await area.boundingBox();
    await page.mouse.move(box.x + (box.width * (days.indexOf(peak) + 0.5)) / days.length, box.y + box.height / 2);
    await eventually(() => figure.locator('.readout').textContent()).toBe(`${peak.name}: ${peak.uses} uses`);
    await figure.getByText('Show as a table').click();
    expect((await saved(page, 'days')).map(({ Uses }) => Number(Uses))).toEqual(days.map(({ uses }) => uses));

    await page.goBack();
    await page.goBack();
    await eventually(() => heading(page)).toBe('Renewals');
    expect(await page.locator('[aria-sort="descending"]').textContent()).toBe('Projected cost per use');
  });

  it("leads by keyboard from a search to a title's months", async () => {
    const months = await view("SELECT uses FROM title_usage WHERE title = 'Cahiers d’exemple' ORDER BY month");
    const page = await open('', width);
    await tabTo(page, link(page, 'Titles'));
    await page.keyboard.press('Enter');
    await eventually(() => page.locator('h1:focus').allTextContents()).toEqual(['Titles']);
    await page.keyboard.press('Tab');
    await page.keyboard.type("CÀHIERS d'ex");
    expect(await names(page, 'titles')).toEqual(['Cahiers d’exemple']);
    await tabTo(page, link(page, 'Cahiers d’exemple'));
    await page.keyboard.press('Enter');
    await tabTo(page, page.getByRole('slider'));
    await eventually(() => page.locator('.readout').textContent()).toBe(`Nov 2025: ${months[1].uses} uses`);
    await page.keyboard.press('ArrowLeft');
    await eventually(() => page.getByRole('slider').getAttribute('aria-valuetext')).toBe(
      `Oct 2025: ${months[0].uses} uses`,
    );

    await page.goBack();
    expect(await page.getByRole('searchbox').inputValue()).toBe("CÀHIERS d'ex");
    await page.goBack();
    await eventually(() => page.getByRole('searchbox').inputValue()).toBe('');
  });

  it("starts unbundling at the view's total, and follows ticks and the terms of loans", async () => {
    const own = "subscription = 'Sample Collection'";
    const [{ cost_unbundled, saving }] = await view(`SELECT * FROM unbundling WHERE ${own}`);
    const titles = await view(`SELECT * FROM title_value WHERE ${own} AND advice = 'borrow' AND loan_cost > 0`);
    const [{ title, price, loan_cost }] = titles;
    const page = await open('unbundling', width);
    const total = () => tile(page, 'Estimated cost unbundled');
    await select(page, 'Package', 'Sample Collection, fiscal year 2026');
    expect(await total()).toBe(`$${whole(cost_unbundled)}`);
    expect(await tile(page, saving < 0 ? 'Estimated extra cost' : 'Estimated saving')).toBe(
      `$${whole(Math.abs(saving))}`,
    );

    await tabTo(page, page.getByLabel(`Keep ${title}`));
    await page.keyboard.press('Space');
    expect(await total()).toBe(`$${whole(cost_unbundled + price - loan_cost)}`);
    await page.getByLabel('Cost of a loan').fill('0');
    await page.reload();
    expect(await total()).toBe(`$${whole(price)}`);
    await page.getByLabel(`Keep ${title}`).uncheck();
    expect(await total()).toBe('$0');
    await page.getByLabel('Loans per 100 uses').fill('lots');
    expect(await page.getByRole('alert').textContent()).toBe('Type a number from 0 to 100. Until then, 5 is used.');
    await page.getByText('Start again').click();
    expect(await total()).toBe(`$${whole(cost_unbundled)}`);
    expect(await page.getByLabel('Cost of a loan').inputValue()).toBe('17');
  });
});

describe("the dashboard's figures", () => {
  it("are the views' for a month and a subject, which follow from page to page", async () => {
    const expected = await view(
      `SELECT database_name, uses, queries, denials, visitors FROM database_usage
       WHERE month = '2025-11' AND database_name IN ('JSTOR', 'Cairn', 'Gale') ORDER BY uses DESC`,
    );
    const page = await open('');
    await select(page, 'From', '2025-11');
    await select(page, 'To', '2025-11');
    await select(page, 'Subject', 'Humanities');
    expect(await tile(page, 'Uses')).toBe(whole(expected.reduce((sum, { uses }) => sum + uses, 0)));
    expect(await tile(page, 'Visitors')).toBe('not counted');
    expect((await page.locator('figure [aria-label="bar"] rect').first().boundingBox()).width).toBeGreaterThan(20);
    await link(page, 'Databases').click();
    await page.reload();
    const rows = await saved(page, 'databases');
    expect(rows.map((row) => [row.Database, row.Uses, row.Queries, row.Denials, row.Visitors])).toEqual(
      expected.map((row) => Object.values(row).map(String)),
    );
    await link(page, 'Renewals').click();
    await eventually(() => names(page, 'renewals')).toEqual(['JSTOR']);
    await link(page, 'Collections').click();
    expect(await page.locator('.warning').textContent()).toContain('The subject Humanities does not apply here.');
  });

  it('are those of cost_per_use for every subscription', async () => {
    const expected = await view('SELECT * FROM cost_per_use');
    const page = await open('renewals');
    const rows = await saved(page, 'renewals');
    const figure = (value, missing) => (value === null ? missing : String(Number(value.toFixed(4))));
    expect(
      rows
        .map((row) => [
          row.Subscription,
          row.Cost,
          row['Our uses'],
          row["Vendor's uses"],
          row['Projected cost per use'],
        ])
        .sort(),
    ).toEqual(
      expected
        .map((row) => [
          row.database_name,
          `${row.cost}`,
          `${row.uses}`,
          figure(row.vendor_uses, 'unknown'),
          figure(row.projected_cost_per_use, ''),
        ])
        .sort(),
    );
    expect(rows.slice(0, 3).map((row) => row.Subscription)).toEqual([
      'HeinOnline',
      'Statista',
      'Taylor & Francis Online',
    ]);
    expect(await tile(page, 'Their cost')).toBe(`$${whole(expected.reduce((sum, { cost }) => sum + cost, 0))}`);
  });

  it('have visitors only for a period that was counted, and no zero for one without logs', async () => {
    const [year] = await view("SELECT visitors, uses FROM database_usage_yearly WHERE database_name = 'JSTOR'");
    const page = await open('database?name=JSTOR');
    const figures = async () => [await tile(page, 'Uses'), await tile(page, 'Visitors')];
    await select(page, 'Period', '2026');
    expect(await figures()).toEqual([whole(year.uses), whole(year.visitors)]);
    await select(page, 'To', '2025-11');
    expect(await figures()).toEqual([whole(year.uses), 'not counted']);
    expect(await page.getByText('They cannot be added up').count()).toBe(1);
    await select(page, 'To', '2025-07');
    expect(await figures()).toEqual(['unknown', 'unknown']);
  });

  it("are group_usage's for a group, and a lower bound over a range", async () => {
    const months = await view(
      "SELECT uses, visitors FROM group_usage WHERE value = 'Humanities' AND database_name = 'JSTOR' ORDER BY month",
    );
    const page = await open('groups?from=2025-10&to=2025-10');
    const jstor = async () => (await saved(page, 'databases')).find((row) => row.Database === 'JSTOR');
    await link(page, 'Humanities').click();
    expect(await jstor()).toMatchObject({ Uses: `${months[0].uses}`, Visitors: `${months[0].visitors}` });
    await select(page, 'To', '2025-12');
    expect(await jstor()).toEqual({
      Database: 'JSTOR',
      Uses: `at least ${months[0].uses + months[1].uses}`,
      'Counts hidden or none': '1 of 3',
    });
  });
});

describe('the dashboard', () => {
  it('falls back from a bad link, and says so', async () => {
    const page = await open('constructor?year=1066&subject=%E0%A4&databases.sort=x&databases.page=-7');
    expect(await heading(page)).toBe('Overview');
    expect(await page.getByRole('alert').textContent()).toMatch(/names no page.*lacks the period.*no subject/);
    expect(await names(page, 'databases')).toHaveLength(10);
    await visit(page, 'database?name=Gone');
    expect(await heading(page)).toBe('No such database');
  });

  it('pages a long table, and saves and prints all of it', async () => {
    const titles = Array.from({ length: 120 }, (_, at) => ({
      name: `Title ${at}`,
      numbers: [],
      kind: null,
      usage: [[0, [3, 500 - at], []]],
    }));
    const page = await open(
      'titles',
      DESKTOP,
      samplesWith(() => ({ titles, unbundling: [] })),
    );
    await page.getByText('Next').click();
    await page.reload();
    expect(await page.getByRole('status').textContent()).toBe('Rows 51 to 100 of 120');
    expect((await names(page, 'titles'))[0]).toBe('Title 50');
    expect(await saved(page, 'titles')).toHaveLength(120);
    await page.evaluate(() =>
      addEventListener('beforeprint', () => {
        window.printed = document.querySelectorAll('tbody tr').length;
      }),
    );
    await page.pdf();
    expect(await page.evaluate('printed')).toBe(120);
    await page.getByRole('searchbox').fill('title 11');
    expect(await names(page, 'titles')).toHaveLength(11);
  });

  it("lists a fund's subscriptions, with those that it shares", async () => {
    const funds = { JSTOR: 'Arts', HeinOnline: 'Arts; Law', Statista: 'Law' };
    const folder = samplesWith(({ subscriptions }) => ({
      subscriptions: subscriptions.map((row) => ({ ...row, fund: funds[row.database_name] ?? null })),
    }));
    const page = await open('renewals', DESKTOP, folder);
    await select(page, 'Fund', 'Arts');
    expect(await names(page, 'renewals')).toEqual(['HeinOnline', 'JSTOR']);
    await select(page, 'Standing', 'Unused');
    expect(await names(page, 'renewals')).toEqual(['HeinOnline']);
    expect((await saved(page, 'funds')).slice(1).map(({ Fund, Cost }) => [Fund, Cost])).toEqual([
      ['Arts', '1450'],
      ['Arts; Law', '1200'],
      ['Law', '850'],
    ]);
  });

  it('keeps a hostile name as text, and says what to load', async () => {
    const name = '=1+1</script></text></svg><img src="http://127.0.0.1:9/x">#?&';
    const folder = await libraryLake([], {
      'own.yaml': JSON.stringify({ databases: [{ name, domains: ['jstor.org'] }] }),
      'carrel.yaml': 'catalog: { files: [own.yaml] }\n',
    });
    await succeed(folder, 'dashboard', '--out', 'dashboard.html');
    const page = await open('databases', PHONE, folder);
    expect((await saved(page, 'databases')).map((row) => row.Database)).toContain(`'${name}`);
    await link(page, name).click();
    await eventually(() => heading(page)).toBe(name);
    await expectSound(page, PHONE, ['overview', `database?${new URLSearchParams({ name })}`]);
    const loads = {
      renewals: 'load subscriptions',
      titles: 'load titles',
      groups: 'load patrons',
      unbundling: 'load prices',
      collections: 'profile: collection',
    };
    for (const [hash, command] of Object.entries(loads)) {
      await visit(page, hash);
      expect(await page.locator('.nothing').textContent()).toContain(command);
    }
  });

  it('says so when its file is damaged', async () => {
    const folder = folderWith();
    const html = readFileSync(join(samples, 'dashboard.html'), 'utf8');
    writeFileSync(join(folder, 'dashboard.html'), html.replace(/(id="data"[^>]*>.{400})[^<]*/, '$1'));
    expect(await (await open('', DESKTOP, folder)).locator('#dashboard').textContent()).toContain('may be damaged');
  });
});
