import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CrawlState } from '../../lib/harvest/crawl-state.js';
import { Journal } from '../../lib/harvest/journal.js';
import { folderWith } from '../support/folders.js';

const LINKS = { '/': ['/a', '/b'], '/a': ['/c'], '/b': [], '/c': [] };

/** Harvests the site of `LINKS` from wherever the files stand, and returns what it had to fetch. */
function finish(out, settings = 'same') {
  const journal = new Journal(out, settings);
  const state = new CrawlState(['/'], journal.earlierSteps());
  const fetched = [];
  for (let url = state.next(); url !== undefined; url = state.next()) {
    const step = { url, kind: 'page', found: LINKS[url], isItem: url !== '/' };
    journal.write(step, step.isItem ? { url, title: 'Café' } : undefined);
    state.record(step);
    fetched.push(url);
  }
  journal.close();
  return fetched;
}

function finished() {
  const out = join(folderWith(), 'items.jsonl');
  finish(out);
  return { out, items: readFileSync(out), steps: readFileSync(`${out}.journal`) };
}

it('ends with the same files, wherever either was cut', () => {
  const { out, items, steps } = finished();
  const cuts = [
    ...Array.from({ length: steps.length + 1 }, (_, length) => [items, steps.subarray(0, length)]),
    ...Array.from({ length: items.length }, (_, length) => [items.subarray(0, length), steps]),
  ];
  for (const [someItems, someSteps] of cuts) {
    writeFileSync(out, someItems);
    writeFileSync(`${out}.journal`, someSteps);
    finish(out);
    expect([readFileSync(out, 'utf8'), readFileSync(`${out}.journal`, 'utf8')]).toEqual([`${items}`, `${steps}`]);
  }
});

it('fetches again only the page whose line was torn', () => {
  const { out, items } = finished();
  expect(finish(out)).toEqual([]);
  writeFileSync(out, items.subarray(0, -3));
  expect(finish(out)).toEqual(['/c']);
});

it('refuses other settings and an edited file, and changes nothing', () => {
  const { out, items } = finished();
  expect(() => finish(out, 'other')).toThrow('was begun with another');
  writeFileSync(out, `  ${items}`);
  expect(() => finish(out)).toThrow('was edited');
  expect(readFileSync(out, 'utf8')).toBe(`  ${items}`);
});
