import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { generatedParts, MARKER } from '../bin/dev/docs/pages.js';
import { sampleLoads } from '../bin/dev/samples/loads.js';
import { loadConfig } from '../lib/config/load.js';
import { parseConfig } from '../lib/config/schema.js';
import { openDuckEngine } from '../lib/query/duckdb.js';
import { allRows } from '../lib/query/engine.js';
import { viewSettings } from '../lib/views/settings.js';
import { succeed } from './support/library.js';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const blocks = (path, language) =>
  [...readFileSync(path, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
const folder = mkdtempSync(join(tmpdir(), 'carrel-docs-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each(Object.keys(generatedParts))('%s is as `npm run docs` writes it', (path) => {
  const unpadded = (text) => text.replace(/-{3,}/g, '---').replace(/\s+/g, ' ').trim();
  expect(unpadded(readFileSync(path, 'utf8').split(MARKER)[1])).toBe(unpadded(generatedParts[path]()));
});

test.each(pages)('every link in %s leads to a file and a heading that exist', (path) => {
  const links = [...readFileSync(path, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    if (!existsSync(target)) return true;
    const headings = anchor ? [...readFileSync(target, 'utf8').matchAll(/^#+ (.*)/gm)] : [];
    return (
      anchor &&
      !headings.some(
        ([, title]) =>
          title
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-') === anchor,
      )
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the example config is accepted', () => {
  const [example] = blocks('docs/configuration.md', 'yaml');
  expect(parseConfig(parse(example), 'example').feeds.map(({ name }) => name)).toEqual(['ezproxy', 'portal']);
});

test('every example query returns rows on the sample logs', async () => {
  const lake = join(folder, 'lake');
  const carrel = (...args) => succeed('.', ...args, '--lake', lake);
  await carrel('ingest', 'sample-logs/logs', '--config', 'sample-logs/carrel.yaml');
  for (const args of sampleLoads()) await carrel(...args);
  const queries = pages.flatMap((path) => blocks(path, 'sql'));
  const engine = await openDuckEngine(lake, { settings: viewSettings(loadConfig('sample-logs/carrel.yaml')) });
  expect(queries.length).toBeGreaterThan(4);
  for (const sql of queries) expect((await allRows(engine, sql)).length, sql).toBeGreaterThan(0);
  await engine.close();
});
