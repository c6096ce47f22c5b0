import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { checkOutFile } from '../../../api/out-file.js';
import { CarrelError, UsageError } from '../../../base/errors.js';
import { Browser } from '../../../harvest/browser.js';
import { Crawl } from '../../../harvest/crawl.js';
import { CrawlState } from '../../../harvest/crawl-state.js';
import { itemJson } from '../../../harvest/fields.js';
import { Journal } from '../../../harvest/journal.js';
import { loadSite } from '../../../harvest/site.js';
import type { Site } from '../../../harvest/site-schema.js';
import { tryPage } from '../../../harvest/try-page.js';
import { webAddress } from '../../../http/address.js';
import { counted } from '../../../text/counts.js';
import { print, warn } from '../../output/terminal.js';
import { type ConfigFlags, configuredTerms } from '../../vocabulary.js';
import { withProgress } from './progress.js';
import { FieldFaults, limitWarnings, summaryText } from './summary.js';

interface HarvestOptions extends ConfigFlags {
  readonly out?: string;
  readonly resume?: boolean;
  readonly try?: string;
}

async function printPage(site: Site, browser: Browser, given: string): Promise<number> {
  const url = webAddress(given, site.start[0]);
  if (url === undefined || !browser.scope.isOnSite(url)) {
    throw new UsageError(`--try: ${given} is not a page of ${[...browser.scope.origins].join(' or ')}.`);
  }
  const item = await tryPage(browser, url);
  if (!browser.scope.isItem(String(item.url)))
    warn(`${item.url} does not match pages, so a harvest would not write it.`);
  await print(`${itemJson(item, 2)}\n`);
  return 0;
}

function checkedOut(out: string | undefined, sitePath: string): string {
  if (out === undefined) throw new UsageError('Name the file to write with --out, or a page to look at with --try.');
  checkOutFile(out);
  if (out === '-' || /^\/dev\/(?:std|fd\/)/.test(out) || statSync(out, { throwIfNoEntry: false })?.isFile() === false) {
    throw new UsageError(`--out: ${out} is not a plain file, which a harvest needs in order to resume.`);
  }
  if (resolve(out) === resolve(sitePath))
    throw new UsageError(`--out: ${out} is the site's settings. Name another file.`);
  return out;
}

/** The pace, the limits and `skip` are left out: a user who stops a harvest to change those can still resume it. */
function fingerprint({ start, pages, fields, charset }: Site, stopWords: readonly string[]): string {
  const words = Object.values(fields).some(({ terms }) => terms) ? stopWords : [];
  return createHash('sha256')
    .update(JSON.stringify([start, pages, fields, charset, words]))
    .digest('hex');
}

export async function harvestCommand(sitePath: string, options: HarvestOptions): Promise<number> {
  const site = loadSite(sitePath);
  const { stopWords, termsOf } = await configuredTerms(options);
  const browser = new Browser(site, termsOf, warn);
  if (options.try !== undefined) return printPage(site, browser, options.try);

  const out = checkedOut(options.out, sitePath);
  const journal = new Journal(out, fingerprint(site, stopWords));
  const crawlState = new CrawlState(site.start, options.resume ? journal.earlierSteps() : []);
  if (options.resume) {
    const { fetched, items } = crawlState.counts;
    const state = `Resuming after ${counted(items, 'item')}, with ${counted(crawlState.waiting, 'URL')} waiting.`;
    warn(fetched > 0 ? state : `${out} has no harvest to resume. Starting afresh.`);
  }

  // Parsed pages are soon garbage, and on a large machine V8 lets that grow to hundreds of megabytes.
  setFlagsFromString('--heap-growing-percent=50');
  const faults = new FieldFaults();
  const crawl = new Crawl(site, browser, crawlState, (step, item) => {
    journal.write(step, item);
    if (item) faults.count(item);
  });
  const earlierPages = crawlState.counts.pages;
  await withProgress(crawlState, () => crawl.run()).finally(() => journal.close());

  // Every other page is reached from a start page.
  if (crawlState.counts.pages === 0) {
    throw new CarrelError([...crawl.startFaults(), `No start page loaded, so ${out} was not written.`].join('\n'));
  }
  for (const line of [...crawl.startFaults(), ...limitWarnings(site, crawlState, crawl), ...faults.warnings()])
    warn(line);
  await print(summaryText(out, crawlState, crawl, browser.client.retried));
  return crawl.passedOver.unreachable > 0 && crawlState.counts.pages === earlierPages ? 1 : 0;
}
