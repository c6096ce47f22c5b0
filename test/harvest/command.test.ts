import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { carrel, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { pages } from '../support/logs.js';
import { harvest, itemsIn, links, redirect, reply, serve, siteYaml, startHarvest } from './support.js';

const OUT = ['--out', 'items.jsonl'];
const titlesIn = (folder) => itemsIn(folder).map(({ title }) => title);

async function library(routes = {}, settings = {}) {
  const server = await serve({
    '/': links('/item/1', '/item/2', '/item/3'),
    '/item/1': '<h1>One</h1><b>1</b><i>Maps</i><i>Coasts</i>',
    '/item/2': '<h1>Two</h1><b>2</b>',
    '/item/3': '<h1>Three</h1><b>3</b>',
    ...routes,
  });
  return { server, folder: folderWith({ 'site.yaml': siteYaml(server, { concurrency: 1, ...settings }) }) };
}

describe('carrel harvest', () => {
  it('lists broken links, exits 0, and writes a file that load items takes', async () => {
    const fields = { title: 'h1', item_id: 'b', collection: { selector: 'i', slice: [0] } };
    const { server, folder } = await library({ '/item/3': reply(404) }, { fields });
    const { code, stdout, stderr } = await harvest(folder, ...OUT);
    expect(code).toBe(0);
    expect(stdout).toContain('Wrote 2 items to items.jsonl');
    expect(stdout).toContain(
      `1 broken link:\n  ${server.origin}/item/3: 404 Not Found (linked from ${server.origin}/)`,
    );
    expect(stderr).toContain('4 of 4 URLs fetched');
    expect(stderr).toContain('fields.collection: nothing found in 1 of 2 new items');

    writeFiles(folder, { 'a.log': pages(1) });
    expect((await carrel(folder, ['ingest', 'a.log'])).code).toBe(0);
    expect((await carrel(folder, ['load', 'items', 'items.jsonl'])).stdout).toContain('Loaded 2 items');
    expect(
      (await query(folder, 'SELECT item_id, title, collection FROM items ORDER BY ALL')).map(Object.values),
    ).toEqual([
      ['1', 'One', 'Coasts'],
      ['1', 'One', 'Maps'],
      ['2', 'Two', null],
    ]);
  });

  it('exits 1 and keeps the earlier file when no start page loads, and replaces it when one does', async () => {
    const other = await serve({});
    const { server, folder } = await library({ '/': [redirect(`${other.origin}/`), links('/item/2')] });
    writeFiles(folder, { 'items.jsonl': ['{"title":"Earlier"}'] });
    const { code, stderr } = await harvest(folder, ...OUT);
    expect(code).toBe(1);
    expect(stderr).toContain(`${server.origin}/ redirects to ${other.origin}/: it is not on a start URL's origin.`);
    expect(titlesIn(folder)).toEqual(['Earlier']);
    expect((await harvest(folder, ...OUT)).code).toBe(0);
    expect(titlesIn(folder)).toEqual(['Two']);
  });

  it.each(['SIGINT', 'SIGKILL'])('streams its items, and resumes after %s', async (signal) => {
    const { server, folder } = await library({ '/item/2': [() => run.child.kill(signal), '<h1>Two</h1>'] });
    const run = startHarvest(folder, ...OUT);
    expect((await run.ended).code).toBe(signal === 'SIGINT' ? 130 : null);
    expect(titlesIn(folder)).toEqual(['One']);
    expect((await harvest(folder, ...OUT, '--resume')).code).toBe(0);
    expect(titlesIn(folder)).toEqual(['One', 'Two', 'Three']);
    expect(['/', '/item/1', '/item/3'].map((path) => server.hits(path).length)).toEqual([1, 1, 1]);
  });

  it('resumes under a higher limit, and tries again what may have passed', async () => {
    const routes = { '/item/1': [reply(503), '<h1>One</h1>'], '/item/2': reply(404) };
    const { server, folder } = await library(routes, { maxPages: 3, retries: 0 });
    expect(await harvest(folder, ...OUT)).toMatchObject({ code: 0, stderr: expect.stringContaining('Raise maxPages') });
    writeFiles(folder, { 'site.yaml': siteYaml(server, { concurrency: 1 }) });
    expect((await harvest(folder, ...OUT, '--resume')).stdout).toMatch(/1 broken link:\n.*item\/2: 404/);
    expect(titlesIn(folder)).toEqual(['One', 'Three']);
    expect(server.hits('/item/2')).toHaveLength(1);
  });

  it('--try prints the fields of one page, with nothing that a terminal obeys', async () => {
    const routes = { '/old': redirect('/item/1'), '/item/1': `<h1>Old map\u001b[2J\u009b</h1>${links('/item/2')}` };
    const { server, folder } = await library(routes, {
      fields: { title: 'h1', words: { selector: 'h1', terms: true } },
    });
    writeFiles(folder, { 'carrel.yaml': 'stopWords: [old, 2j]' });
    const { code, stdout } = await harvest(folder, '--try', `${server.origin}/old`);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^[ -~\n]+$/);
    expect(JSON.parse(stdout)).toEqual({
      url: `${server.origin}/item/1`,
      title: 'Old map\u001b[2J\u009b',
      words: ['map'],
    });
    expect(server.paths()).toEqual(['/item/1', '/old', '/robots.txt']);
    expect(readdirSync(folder).sort()).toEqual(['carrel.yaml', 'site.yaml']);
    expect(await harvest(folder, '--try', '/item/9')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('404'),
    });
  });

  it.each([
    [[], {}, '--out'],
    [['--out', 'site.yaml'], {}, "the site's settings"],
    [OUT, { fields: { title: 'h1[' } }, 'site.yaml: fields.title.selector'],
  ])('exits 2 before any request on %j %j', async (args, settings, cause) => {
    const { server, folder } = await library({}, settings);
    expect(await harvest(folder, ...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(server.requests).toEqual([]);
  });
});
