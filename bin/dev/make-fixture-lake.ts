// tsx bin/dev/make-fixture-lake.ts FOLDER [PROGRAM]: writes a fixture lake, as test/cases/lakes/README.md describes.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { carrelIn, writeJson } from './fixture-program.js';
import { tsvOf } from './samples/counter/tsv.js';

const [folder, program] = process.argv.slice(2);
if (folder === undefined || existsSync(folder)) throw new Error('Name a folder that does not exist yet.');

const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0';
const JSTOR = 'https://www.jstor.org:443';

/** `time` is a day of March 2024 and a time, as in `12 09:00:00`. */
function line(user: string, time: string, url: string, { status = 200, agent = BROWSER, address = 10 } = {}): string {
  const date = time.replace(' ', '/Mar/2024:');
  return `192.0.2.${address} - ${user} [${date} +0000] "GET ${url} HTTP/1.1" ${status} 512000 "-" "${agent}"\n`;
}

const readers = ['u1', 'u2', 'u4', 'u5', 'u6'];

const visits = readers.flatMap((user, n) => [
  line(user, `12 1${n}:00:00`, `${JSTOR}/action/doBasicSearch?Query=peat+bogs`),
  line(user, `12 1${n}:01:00`, `${JSTOR}/stable/11`),
  line(user, `12 1${n}:03:00`, `${JSTOR}/stable/pdf/11.pdf`),
  line(user, `12 1${n}:06:00`, `${JSTOR}/stable/pdf/12.pdf`),
]);

const current = [
  ...visits,
  line('u2', '12 16:00:00', 'https://search.ebscohost.com:443/login.aspx?direct=true&db=bth&AN=7'),
  line('u2', '12 16:02:00', 'https://www.nature.com:443/articles/nature01.pdf', { status: 401 }),
  line('u2', '12 16:04:00', 'https://journal.example.org:443/about'),
  line('u1', '12 23:59:00', `${JSTOR}/stable/21`),
  ...[21, 22, 23].map((item, n) => line('u1', `13 00:0${n}:10`, `${JSTOR}/stable/pdf/${item}.pdf`)),
  line('u1', '13 00:02:15', `${JSTOR}/stable/pdf/23.pdf`),
  line('u3', '13 00:03:00', `${JSTOR}/stable/33`),
  line('u2', '13 00:04:00', `${JSTOR}/site.css`),
  line('-', '13 00:05:00', `${JSTOR}/stable/44`, { agent: 'Googlebot/2.1 (+http://www.google.com/bot.html)' }),
  'not a log line\n',
].join('');

const collection = readers.flatMap((_, n) => [
  line('-', `13 1${n}:00:00`, '/search/?q=moor+maps', { address: 20 + n }),
  line('-', `13 1${n}:01:00`, '/ark:/99999/map1/', { address: 20 + n }),
  line('-', `13 1${n}:04:00`, '/ark:/99999/map2/', { address: 20 + n }),
]);

const FORMAT = `'%h %{ezproxy-session}i %u %t "%r" %s %b "%{Referer}i" "%{User-Agent}i"'`;

const COUNTER_REPORT = tsvOf({
  id: 'TR_J1',
  release: '5.1',
  months: ['2024-03'],
  filters: { Data_Type: 'Journal', Access_Type: 'Controlled', Access_Method: 'Regular' },
  items: [
    {
      fields: { Title: 'Peat Studies', Platform: 'JSTOR', Print_ISSN: '0999-100X' },
      attributes: {},
      counts: { Total_Item_Requests: [60], Unique_Item_Requests: [40] },
    },
  ],
});

const files: Record<string, string | Buffer> = {
  'carrel.yaml': `timezone: UTC
privacy: { minGroup: 2 }
bulk: { downloads: 2 }
interests: { enabled: true }
feeds:
  main: { format: ${FORMAT} }
  portal:
    profile: collection
    format: ${FORMAT}
    host: digital.example.edu
    search: { path: "^/search/", text: q }
`,
  'logs/current.log': current,
  'logs/portal/access.log': collection.join(''),
  'logs/old.log.gz': gzipSync(
    line('u1', '11 09:00:00', `${JSTOR}/stable/1`) + line('u2', '12 09:00:00', `${JSTOR}/stable/2`),
  ),
  'logs/erased.log': line('u2', '12 08:00:00', `${JSTOR}/stable/3`),
  'logs/notes.log': 'no log at all\n',
  'logs/messages.txt': '2024-03-12 09:00:00 EZproxy starting\n',
  'grown.log': current + line('u2', '13 00:06:00', `${JSTOR}/stable/55`),
  'patrons.csv': `user,faculty\n${readers.map((user, n) => `${user},${n < 3 ? 'Law' : 'Arts'}\n`).join('')}`,
  'subscriptions.csv': 'database,year,cost\nJSTOR,2024,1200\n',
  'titles.txt':
    'publication_title\tprint_identifier\ttitle_url\nPeat Studies\t0999-100X\thttps://www.jstor.org/journal/peat\n',
  'counter.tsv': COUNTER_REPORT,
  'prices.csv': 'issn,year,price\n0999-100X,2024,300\n',
  'items.csv': 'item_id,title,collection\nmap1,A moor,Maps\nmap2,A fen,Maps\n',
};

for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

const carrel = carrelIn(folder, program);
// One of the files is no log, and fails.
carrel(['ingest', 'logs'], 1);
for (const kind of ['patrons', 'subscriptions', 'items']) carrel(['load', kind, `${kind}.csv`]);
// An earlier release has fewer kinds.
const loadHelp = carrel(['load', '--help']);
for (const [kind, name] of Object.entries({ titles: 'titles.txt', counter: 'counter.tsv', prices: 'prices.csv' }))
  if (loadHelp.includes(`"${kind}"`)) carrel(['load', kind, name]);
for (const what of ['--user=u3', '--file=erased.log', '--before=2024-03-12']) carrel(['forget', what]);

const QUERIES = [
  'SELECT day, ts, session_id, visitor, url, served, database_name, action, item_id, search_text FROM requests ORDER BY ts, url',
  'SELECT day, session_id, started, seconds, requests, downloads, items FROM sessions ORDER BY started, session_id',
  'SELECT day, host, outcome, lines FROM tallies ORDER BY ALL',
  'SELECT month, database_name, searches, views, downloads, visitors FROM database_usage ORDER BY ALL',
];

const status = JSON.parse(carrel(['status', '--json']));
writeJson(join(folder, 'expected.json'), {
  status: {
    totals: status.totals,
    files: status.files.map(({ name, state, lines }: Record<string, unknown>) => ({ name, state, lines })),
  },
  rows: Object.fromEntries(QUERIES.map((sql) => [sql, JSON.parse(carrel(['query', sql, '--format', 'json']))])),
});

// Nothing in a fixture may tell of the machine that it was made on.
for (const name of ['.place', '.seen-files.json']) rmSync(join(folder, 'lake', name), { force: true });
for (const name of readdirSync(join(folder, 'lake'), { recursive: true, encoding: 'utf8' })) {
  const path = join(folder, 'lake', name);
  if (name.endsWith('.json'))
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(`${realpathSync(folder)}/`, ''));
}
