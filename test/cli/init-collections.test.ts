import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { folderWith } from '../support/folders.js';
import { ingestCases } from '../support/lake.js';
import { succeed } from '../support/library.js';
import { after, line } from '../support/logs.js';
import { repositoryLogs } from '../support/repository-logs.js';

async function initialised(requests) {
  const log = requests.map(([url, , , status = 200], index) =>
    line({ user: '-', address: `192.0.2.${index + 1}`, at: after(index), url, status }),
  );
  const folder = folderWith({ 'access.log': log });
  const { stdout } = await succeed(folder, 'init', 'access.log');
  return { log, stdout, feed: parse(readFileSync(join(folder, 'carrel.yaml'), 'utf8')).feeds.collection };
}

const sites = {};
let resultOf: Awaited<ReturnType<typeof ingestCases>>;

beforeAll(async () => {
  for (const [title, requests] of Object.entries(repositoryLogs)) sites[title] = await initialised(requests);
  resultOf = await ingestCases(Object.values(sites));
});

it.each(Object.entries(repositoryLogs))('writes settings that count the use of %s', (title, requests) => {
  expect(sites[title].stdout).toContain(`Software: ${title.split(',')[0]}`);
  const counted = resultOf(sites[title]).requests.map((row) => [
    row.action,
    row.item_id ?? row.search_text,
    row.served,
  ]);
  expect(counted).toEqual(
    requests.filter(([, action]) => action).map(([, action, subject]) => [action, subject, true]),
  );
});

it("takes neither a scanner's probes, a blog's uploads nor a plain Drupal site for a repository", async () => {
  const { stdout, feed } = await initialised([
    ['/islandora/object/a:1', undefined, undefined, 404],
    ['/wp-content/uploads/2024/11/report.pdf'],
    ['/node/12'],
  ]);
  expect(stdout).toContain('nothing will count until you set item');
  expect(feed.item).toBeUndefined();
});

it('keeps to ARKs where most items have one', async () => {
  const { feed } = await initialised([['/ark:/99999/a1/'], ['/ark:/99999/a2/'], ['/items/show/1']]);
  expect(feed.item).toContain('ark:');
});
