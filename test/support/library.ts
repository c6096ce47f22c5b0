import { expect } from 'vitest';
import { carrel } from './cli.js';
import { folderWith } from './folders.js';
import { CRAWLER, FULL, line } from './logs.js';

const JSTOR = 'https://www.jstor.org';
const pdf = (id) => `${JSTOR}/stable/pdf/${id}.pdf`;
const search = (text) => `${JSTOR}/action/doBasicSearch?Query=${encodeURIComponent(text)}`;
const NATURE = 'https://www.nature.com/articles/s41586-020-0001-1.pdf';
const AWAY = { address: '198.51.100.7' };

const by = (user, time, url, more) => line({ user, at: `2024-${time}Z`, url, ...more });
const visit = (address, minute, ...items) =>
  items.map((item, index) => line({ address, at: `2024-06-28T12:${minute}:0${index}Z`, url: `/ark:/99999/${item}/` }));

/** A log that is small enough to count by eye. Its three days lie on both sides of the start of a fiscal year. */
export const library = {
  'carrel.yaml': `timezone: UTC
fiscalYearStart: July
privacy: { minGroup: 2 }
bulk: { downloads: 2 }
feeds:
  proxy: { format: '${FULL}', campus: [192.0.2.0/24] }
  portal: { format: '${FULL}', profile: collection }
`,
  'logs/proxy/a.log': [
    // Item 11 as a landing page, a view and a download; 22 as a landing page alone.
    by('u1001', '06-29T09:00:00', search('The salt trade, salt')),
    by('u1001', '06-29T09:00:10', `${JSTOR}/stable/info/11`),
    by('u1001', '06-29T09:00:20', `${JSTOR}/stable/11`),
    by('u1001', '06-29T09:00:30', pdf(11)),
    by('u1001', '06-29T09:00:40', `${JSTOR}/stable/info/22`),
    by('u1002', '06-29T09:10:00', search('SALT mines'), AWAY),
    by('u1002', '06-29T09:10:10', pdf(11), AWAY),
    by('u1002', '06-29T09:10:20', pdf(33), { ...AWAY, status: 403 }),
    // Three downloads are in bulk. Two are not.
    ...[1, 2, 3].map((id) => by('u1003', `06-30T10:00:${id}0`, pdf(id))),
    ...[1, 2].map((id) => by('u1004', `06-30T10:05:${id}0`, pdf(id))),
    by('u1005', '06-30T11:00:00', pdf(11)),
    by('u1005', '06-30T11:00:10', NATURE),
    by('-', '06-30T11:30:00', pdf(11)),
    by('u1006', '06-30T03:00:00', pdf(44), { agent: CRAWLER }),
    by('u1001', '07-01T09:00:00', pdf(11)),
    by('u1002', '07-01T09:00:00', pdf(11)),
  ],
  'logs/portal/a.log': [
    ...visit('203.0.113.1', 10, 'a1', 'a2'),
    ...visit('203.0.113.2', 20, 'a1', 'a2', 'a3'),
    ...visit('203.0.113.3', 30, 'a2', 'a3'),
    ...visit('203.0.113.4', 40, 'a1', 'unknown'),
  ],
  'patrons.csv': 'user,Faculty,Name\nU1001,Law,n1001\nu1002,Law,n1002\nu1003,Arts,n1003\nu9999,Arts,n9999\n',
  'subscriptions.csv': `database,year,cost,start,end,package,vendor_uses
JSTOR,2024,900,,,,45
JSTOR,2025,500,2024-06-30,2024-07-03,Bundle,
Nature,2025,500,2024-06-30,2024-07-03,Bundle,
Scopus,2024,70,,,,
Scopos,2024,70,,,,
`,
  // Each two of a1, a2 and a3 that are neighbours share a collection, and no collection has all three.
  'items.csv': `item_id,title,collection,type
a1,One,Maps,map
a2,Two,maps,map
a2,Two,Rivers,map
a3,Three,Rivers,map
a4,Four,Maps,map
`,
};

/** Runs a command that must succeed. */
export async function succeed(folder, ...args) {
  const result = await carrel(folder, args);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

/** A folder with the library's lake, and the reference tables of `kinds`. */
export async function libraryLake(kinds = ['patrons', 'subscriptions', 'items'], changes = {}) {
  const folder = folderWith({ ...library, ...changes });
  await succeed(folder, 'ingest', 'logs');
  for (const kind of kinds) await succeed(folder, 'load', kind, `${kind}.csv`);
  return folder;
}
