import { type Crawl, MAX_KNOWN_URLS } from '../../../harvest/crawl.js';
import type { BrokenLink, CrawlState } from '../../../harvest/crawl-state.js';
import type { Item } from '../../../harvest/fields.js';
import type { Site } from '../../../harvest/site-schema.js';
import { counted, grouped } from '../../../text/counts.js';
import { printable } from '../../../text/printable.js';

/** Counts the signs of a wrong selector or charset in the items of one run. */
export class FieldFaults {
  readonly #missing = new Map<string, number>();
  #items = 0;
  #garbled = 0;

  count(item: Item): void {
    this.#items++;
    if (Object.values(item).some((value) => String(value).includes('\ufffd'))) this.#garbled++;
    for (const [name, value] of Object.entries(item)) {
      if (value === null) this.#missing.set(name, (this.#missing.get(name) ?? 0) + 1);
    }
  }

  warnings(): string[] {
    const share = (count: number): string => `${grouped(count)} of ${counted(this.#items, 'new item')}`;
    const lines = [...this.#missing].map(([name, count]) => `fields.${name}: nothing found in ${share(count)}.`);
    if (this.#garbled > 0) {
      lines.push(`Some characters could not be read in ${share(this.#garbled)}. If the pages name none, set charset.`);
    }
    return lines;
  }
}

/** What keeps the output from being the whole collection, and what to do about it. */
export function limitWarnings({ maxPages }: Site, { counts, broken }: CrawlState, { passedOver }: Crawl): string[] {
  const { overLimit, unreachable, forgotten } = passedOver;
  const passing = broken.filter(({ mayPass }) => mayPass).length;
  return [
    overLimit > 0 &&
      `Stopped at the limit of ${counted(maxPages, 'page')}, with ${counted(overLimit, 'URL')} left. Raise maxPages and add --resume.`,
    forgotten > 0 &&
      `Passed over ${counted(forgotten, 'link')} beyond the limit of ${grouped(MAX_KNOWN_URLS)} URLs. Add skip patterns.`,
    unreachable > 0 &&
      `Left ${counted(unreachable, 'URL')} unfetched, as robots.txt could not be read. Add --resume when it can be.`,
    passing > 0 && `${counted(passing, 'URL')} failed for a reason that may pass. Add --resume to try again.`,
    counts.items === 0 && 'No page was an item. Check pages against the URL of one.',
  ].filter((line) => line !== false);
}

function brokenLine({ url, reason, linkedFrom }: BrokenLink): string {
  return `  ${url}: ${reason} (${linkedFrom === undefined ? 'a start URL' : `linked from ${linkedFrom}`})`;
}

export function summaryText(
  out: string,
  { counts, broken }: CrawlState,
  { passedOver }: Crawl,
  retried: number,
): string {
  const asides: [count: number, label: string][] = [
    [retried, 'Requests retried'],
    [counts.files, 'Not HTML'],
    [passedOver.disallowed, 'Disallowed by robots.txt'],
    [counts.leftSite, 'Redirects off the site or into skip'],
  ];
  return [
    `Wrote ${counted(counts.items, 'item')} to ${out}, from ${counted(counts.pages, 'page')}.`,
    ...asides.filter(([count]) => count > 0).map(([count, label]) => `${label}: ${grouped(count)}`),
    `${counted(broken.length, 'broken link')}${broken.length > 0 ? ':' : '.'}`,
    ...broken.map(brokenLine).sort(),
  ]
    .map((line) => `${printable(line)}\n`)
    .join('');
}
