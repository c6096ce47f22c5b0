import { CarrelError } from '../base/errors.js';
import { type Browser, MAX_REDIRECTS } from './browser.js';
import type { Item } from './fields.js';

/** Fetches one page under a harvest's rules, and reads its fields. `url` in the result is where the redirects ended. */
export async function tryPage(browser: Browser, first: string): Promise<Item> {
  const tried = new Set<string>();
  let url = first;
  while (!tried.has(url) && tried.size <= MAX_REDIRECTS) {
    tried.add(url);
    const at = url === first ? url : `${first} redirects to ${url}`;
    const refusal = await browser.refusal(url);
    if (refusal) throw new CarrelError(`${at}: ${refusal.reason}.`);
    const visit = await browser.visit(url, true);
    if (visit.kind === 'page') return visit.item ?? { url };
    if (visit.kind === 'failed') throw new CarrelError(`${at}: ${visit.reason}.`);
    if (visit.kind === 'unwanted') throw new CarrelError(`${at}: it is ${visit.type}, not HTML.`);
    url = visit.to;
  }
  throw new CarrelError(`${first}: its redirects do not end.`);
}
