import { folderWith } from './folders.js';
import { succeed } from './library.js';
import { FULL, line } from './logs.js';

/** Made-up numbers with right check digits. */
export const ISSN = {
  marsh: '9999-0008',
  marshOnline: '9999-0016',
  fen: '9999-0024',
  tidal: '9999-0032',
  reed: '9999-0040',
  series: '9999-0059',
  unlisted: '9999-0067',
  saltA: '9999-0075',
  saltB: '9999-0083',
  salt: '9999-0091',
};
export const ISBN = { one: '9789999900003', two: '9789999900010' };

const COLUMNS = [
  ...[
    'publication_title',
    'print_identifier',
    'online_identifier',
    'date_first_issue_online',
    'date_last_issue_online',
  ],
  ...['title_url', 'title_id', 'publication_type', 'preceding_publication_title_id', 'embargo_info', 'subject'],
];

/** The lines of a KBART list. Each row is an object, with short names for the columns above. */
export const kbart = (...rows) => [
  COLUMNS.join('\t'),
  ...rows.map(({ title, print, online, first, last, url, id, type = 'serial', former, embargo, subject }) =>
    [title, print, online, first, last, url, id, type, former, embargo, subject].join('\t'),
  ),
];

const SD = 'https://www.sciencedirect.com/science/article/pii';
export const article = (issn, number) => `${SD}/S${issn.replace('-', '')}24${String(number).padStart(5, '0')}1/pdf`;
export const chapter = (isbn, number) => `${SD}/B${isbn}${String(number).padStart(5, '0')}1/pdf`;
const nature = (code, number) => `https://www.nature.com/${code}/journal/v1/n1/pdf/${code}${number}.pdf`;

let minute = 0;
const by = (user, day, url, more) =>
  line({ user, at: Date.parse(`2024-${day}T09:00Z`) + 60_000 * minute++, url, bytes: 900_000, ...more });

/**
 * Marsh Studies was once Fen Notes. In March ScienceDirect has 9 uses: 5 of that journal, under its three numbers, 1 of
 * Tidal Review, 2 of one book, and 1 of a journal in no list. Reed Letters is only denied. Nature has 3 uses of 2 journals.
 */
export const titleLibrary = {
  'carrel.yaml': `timezone: UTC\nprivacy: { minGroup: 2 }\nfeeds:\n  proxy: { format: '${FULL}' }\n`,
  'logs/a.log': [
    by('u1001', '03-04', article(ISSN.marsh, 1)),
    by('u1001', '03-04', article(ISSN.marsh, 1)),
    by('u1001', '03-04', article(ISSN.marshOnline, 2)),
    by('u1001', '03-04', article(ISSN.fen, 3)),
    by('u1002', '03-04', article(ISSN.marsh, 1)),
    by('u1003', '03-04', article(ISSN.marsh, 4)),
    by('u1002', '03-04', article(ISSN.tidal, 1)),
    by('u1002', '03-04', chapter(ISBN.one, 1)),
    by('u1002', '03-04', chapter(ISBN.one, 2)),
    by('u1003', '03-04', article(ISSN.unlisted, 1)),
    by('u1003', '03-04', article(ISSN.reed, 1), { status: 403 }),
    by('u1001', '03-04', nature('nsalt', 1)),
    by('u1001', '03-04', nature('nsalt', 2)),
    by('u1001', '03-04', nature('nbrine', 1)),
    by('u1001', '03-04', 'https://www.jstor.org/stable/pdf/11.pdf'),
    by('u1001', '04-02', article(ISSN.tidal, 2)),
  ],
  'core.txt': kbart(
    { title: 'Fen Notes', print: ISSN.fen, first: '1980', last: '1999', id: 'fen' },
    { title: 'Marsh Studies', print: ISSN.marsh, first: '2000', last: '2005', id: 'marsh', former: 'fen' },
    {
      title: 'Marsh Studies',
      print: ISSN.marsh,
      online: ISSN.marshOnline,
      first: '2008',
      id: 'marsh',
      subject: 'Wetlands',
    },
    { title: 'Reed Letters', print: ISSN.reed, first: '2000', id: 'reed' },
  ),
  'more.txt': kbart(
    { title: 'Tidal Review', online: ISSN.tidal, first: '1990', id: 'tidal' },
    { title: 'Marsh Studies', online: ISSN.marshOnline, first: '2008', id: 'marsh' },
    { title: 'Sluices, volume 1', print: ISSN.series, online: ISBN.one, type: 'monograph' },
    { title: 'Sluices, volume 2', print: ISSN.series, online: ISBN.two, type: 'monograph' },
  ),
  'nature.txt': kbart({ title: 'Nature Salt', print: ISSN.salt, first: '2001', id: 'nsalt' }),
  'patrons.csv': 'user,faculty\nu1001,Law\nu1002,Law\nu1003,Arts\n',
};

/** A folder with that library's lake, and its lists in three packages. */
export async function titleLake(changes = {}) {
  const folder = folderWith({ ...titleLibrary, ...changes });
  await succeed(folder, 'ingest', 'logs');
  await succeed(folder, 'load', 'titles', 'core.txt', '--database', 'ScienceDirect', '--package', 'Wetland Core');
  await succeed(
    folder,
    'load',
    'titles',
    'more.txt',
    '--database',
    'ScienceDirect',
    '--package',
    'ScienceDirect Extra',
  );
  await succeed(folder, 'load', 'titles', 'nature.txt', '--database', 'Nature', '--package', 'Salt');
  return folder;
}
