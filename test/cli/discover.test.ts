import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { carrel, query } from '../support/cli.js';
import { filesBelow, folderWith, writeFiles } from '../support/folders.js';
import { after, line } from '../support/logs.js';

const urls = [
  ...[1, 2, 3].map((id) => [`https://www.marsh.example.org/shelf/${id}/a-b-c-d`, 200]),
  ...[1, 2].map((id) => [`https://www.jstor.org/odd/${id}x.html?n=${id}`, 200]),
  ...[1, 2].map((id) => [`https://www.jstor.org/stable/pdf/${id}.pdf`, 302]),
  ['https://www.jstor.org/stable/pdf/3.pdf', 200],
  ['https://ad.doubleclick.net/x', 200],
  ['https://libproxy.example.edu/menu', 200],
];
const folder = folderWith({
  'a.log': urls.map(([url, status], index) => line({ url, status, at: after(index) })),
  'carrel.yaml': 'feeds: { main: { proxyHosts: [libproxy.example.edu] } }',
});

it('shows what has no database or no action, and warns of redirects that no rule counts', async () => {
  expect((await carrel(folder, ['ingest', 'a.log'])).code).toBe(0);
  const { stdout, stderr } = await carrel(folder, ['discover']);
  expect(stdout).toContain('50.0% of the served requests to vendors have a database: 3 of 6.');
  expect(stdout).toMatch(/^example\.org +3 +50\.0% +www\.marsh\.example\.org$/m);
  expect(stdout).toMatch(/^JSTOR +2 +www\.jstor\.org\/odd\/#\.html$/m);
  expect(stderr).toMatch(/^JSTOR: 2 of 3 downloads got only a redirect/);
  expect((await carrel(folder, ['discover', '--from', '2024-03-13'])).stdout).toContain('no served requests');
});

it('prints entries that, once edited, apply to all history without the raw logs', async () => {
  const printed = (await carrel(folder, ['discover', '--yaml'])).stdout;
  rmSync(join(folder, 'a.log'));
  writeFiles(folder, {
    'own.yaml': printed.replace('name: "example.org"', 'name: Marsh').replace(/^ {2}# (?=- | )/gm, '  '),
    'config.txt': 'TokenKey s3cret\nT Other\nU https://example.net/?key=s3cret\n',
    'carrel.yaml':
      'catalog: { files: [own.yaml], stanzas: [config.txt] }\nfeeds: { main: { proxyHosts: [libproxy.example.edu] } }',
  });
  expect(await carrel(folder, ['rebuild'])).toMatchObject({ code: 0, stderr: '' });
  const sql = 'SELECT database_name, requests, views FROM database_usage ORDER BY 1';
  const expected = [
    { database_name: 'JSTOR', requests: 5, views: 2 },
    { database_name: 'Marsh', requests: 3, views: 0 },
  ];
  expect(await query(folder, sql)).toEqual(expected);
  expect(filesBelow(join(folder, 'lake')).filter((path) => readFileSync(path).includes('s3cret'))).toEqual([]);

  for (const name of ['own.yaml', 'config.txt', 'carrel.yaml']) rmSync(join(folder, name));
  expect((await carrel(folder, ['rebuild'])).stdout).toContain('Rebuilt 0 days');
  expect((await carrel(folder, ['explain', 'https://example.org/', '--lake', 'lake'])).stdout).toContain('Marsh');
});
