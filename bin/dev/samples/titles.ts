// Every name and number here is made up. The codes of the used journals are those in the URLs of vendors.ts.
import { stringify } from 'csv-stringify/sync';
import { isbnOf, issnOf } from '../../../lib/text/standard-numbers.js';

const COLUMNS = `publication_title print_identifier online_identifier date_first_issue_online num_first_vol_online
  num_first_issue_online date_last_issue_online num_last_vol_online num_last_issue_online title_url first_author title_id
  embargo_info coverage_depth notes publisher_name publication_type date_monograph_published_print
  date_monograph_published_online monograph_volume monograph_edition first_editor parent_publication_title_id
  preceding_publication_title_id access_type subject`.split(/\s+/);

interface Journal {
  readonly name: string;
  readonly subject: string;
  readonly code: string;
  readonly url: string;
  readonly years: readonly [first: string, last?: string];
  readonly formerCode?: string;
}

const springer = (code: string): Pick<Journal, 'code' | 'url'> => ({
  code,
  url: `https://link.springer.com/journal/${code}`,
});
const nature = (code: string): Pick<Journal, 'code' | 'url'> => ({ code, url: `https://www.nature.com/${code}` });
const cairn = (code: string): Pick<Journal, 'code' | 'url'> => ({
  code,
  url: `https://www.cairn.info/revue.php?ID_REVUE=${code}`,
});

const JOURNALS: readonly Journal[] = [
  { name: 'Sample Notes on Soil', subject: 'Science', ...springer('19998'), years: ['1988', '2009'] },
  {
    name: 'Sample Journal of Soil and Climate',
    subject: 'Science',
    ...springer('19999'),
    years: ['2010'],
    formerCode: '19998',
  },
  // On this platform only an article's URL shows the number of its journal.
  {
    name: 'Sample Science Weekly',
    subject: 'Science',
    ...nature('articles/s41586-025-90000-0'),
    code: '41586',
    years: ['1997'],
  },
  { name: 'Cahiers d’exemple', subject: 'Humanities', ...cairn('SMPL'), years: ['2001'] },
  // The logs have no use of the rest.
  { name: 'Sample Letters in Tidal Energy', subject: 'Science', ...springer('19901'), years: ['2015'] },
  { name: 'Sample Review of Night Nursing', subject: 'Health', ...springer('19902'), years: ['2004'] },
  { name: 'Sample Family Firm Quarterly', subject: 'Business', ...springer('19903'), years: ['1999', '2021'] },
  { name: 'Sample Reviews in Sleep', subject: 'Health', ...nature('smplsleep'), years: ['2019'] },
  { name: 'Annales d’exemple', subject: 'Humanities', ...cairn('ANEX'), years: ['2008'] },
];

const BOOKS = [
  ['A Sample Handbook of Peat', 'Science'],
  ['Sample Cases in Market Entry', 'Business'],
  ['A Sample History of Mill Towns', 'Humanities'],
] as const;

/** The number that starts with `stem` and has a valid check digit. */
export function checked(stem: string, numberOf: (text: string) => string | null): string {
  return [...'0123456789X'].map((digit) => numberOf(stem + digit) ?? '').join('');
}

/** The ISSNs or ISBNs of a title of the sample's list. */
export function numbersOf(title: string): { print: string; online: string; isBook: boolean } {
  const book = BOOKS.findIndex(([name]) => name === title);
  const isBook = book >= 0;
  const index = isBook ? book : JOURNALS.findIndex(({ name }) => name === title);
  if (index < 0) throw new Error(`The sample list has no "${title}".`);
  const from = (first: number): string =>
    isBook ? checked(`978999999${first + index}`, isbnOf) : checked(`0999${first + index}`, issnOf);
  return { print: from(100), online: from(200), isBook };
}

/** The text of the sample's KBART list. */
export function titleList(): string {
  const journals = JOURNALS.map(({ name, subject, code, url, years, formerCode }) => ({
    publication_title: name,
    print_identifier: numbersOf(name).print,
    online_identifier: numbersOf(name).online,
    date_first_issue_online: years[0],
    date_last_issue_online: years[1],
    title_url: url,
    title_id: code,
    publication_type: 'serial',
    preceding_publication_title_id: formerCode,
    subject,
  }));
  const books = BOOKS.map(([name, subject]) => {
    const { print, online: isbn } = numbersOf(name);
    return {
      publication_title: name,
      print_identifier: print,
      online_identifier: isbn,
      title_url: `https://link.springer.com/book/10.1007/${isbn}`,
      title_id: `10.1007/${isbn}`,
      publication_type: 'monograph',
      date_monograph_published_online: '2024',
      subject,
    };
  });
  const common = { coverage_depth: 'fulltext', publisher_name: 'Sample Press', access_type: 'P' };
  const rows = [...journals, ...books].map((row) => ({ ...row, ...common }));
  return stringify(rows, { header: true, columns: COLUMNS, delimiter: '\t' });
}

/** An aggregator's package with two of those journals. It lacks the current issues of the one under embargo. */
export function healthTitleList(): string {
  const embargoes = { 'Sample Review of Night Nursing': '', 'Sample Reviews in Sleep': 'P1Y' };
  const rows = Object.entries(embargoes).map(([name, embargo_info], index) => ({
    publication_title: name,
    online_identifier: numbersOf(name).online,
    date_first_issue_online: '2019',
    title_url: `https://link.gale.com/apps/pub/SMP${index}/AONE`,
    title_id: `SMP${index}`,
    embargo_info,
    coverage_depth: 'fulltext',
    publication_type: 'serial',
  }));
  return stringify(rows, { header: true, columns: COLUMNS, delimiter: '\t' });
}
