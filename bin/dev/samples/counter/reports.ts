// Every count here is made up. They are set so that the sample logs hold 25% to 60% of each vendor's use.
import { isbnOf, issnOf } from '../../../../lib/text/standard-numbers.js';
import { Random } from '../random.js';
import { checked, numbersOf } from '../titles.js';
import { countsOf, type Demand, FISCAL_YEAR, type Metric } from './counts.js';
import { jsonOf } from './json.js';
import type { Fields, Report, ReportItem } from './report.js';
import { tsvOf } from './tsv.js';

const REQUESTS: readonly Metric[] = ['Total_Item_Requests', 'Unique_Item_Requests'];
const ITEMS: readonly Metric[] = ['Total_Item_Investigations', 'Unique_Item_Investigations', ...REQUESTS];
const BOOKS: readonly Metric[] = ['Unique_Title_Investigations', 'Unique_Title_Requests'];

/** A title of the sample's list. `open` and `mined` are an October's uses besides the usual, controlled ones. */
type Listed = Demand & { readonly title: string; readonly open?: number; readonly mined?: number };

const SPRINGER: readonly Listed[] = [
  // November has the script of the sample logs, which passes for a browser.
  { title: 'Sample Journal of Soil and Climate', usual: 440, factors: { '2025-11': 1.4 }, open: 45, mined: 200 },
  { title: 'Sample Letters in Tidal Energy', usual: 6, open: 3 },
  { title: 'Sample Review of Night Nursing', usual: 8 },
  { title: 'Sample Family Firm Quarterly', usual: 2 },
  { title: 'A Sample Handbook of Peat', usual: 5 },
  { title: 'Sample Cases in Market Entry', usual: 3 },
];

const NATURE: readonly Listed[] = [
  { title: 'Sample Science Weekly', usual: 290, open: 30 },
  { title: 'Sample Reviews in Sleep', usual: 7 },
];

const CAIRN: readonly Listed[] = [
  { title: 'Cahiers d’exemple', usual: 64, factors: { '2025-11': 1.2 }, open: 6 },
  { title: 'Annales d’exemple', usual: 3 },
];

const published = (Platform: string): Fields => ({ Publisher: 'Sample Press', Publisher_ID: undefined, Platform });

function titleReport(random: Random, platform: string, release: Report['release'], titles: readonly Listed[]): Report {
  const items = titles.flatMap(({ title, open = 0, mined = 0, ...demand }) => {
    const { print, online, isBook } = numbersOf(title);
    const [ISBN, Print_ISSN, Online_ISSN] = isBook ? [online] : [undefined, print, online];
    const fields = { Title: title, ...published(platform), ISBN, Print_ISSN, Online_ISSN };
    const metrics = isBook ? [...ITEMS, ...BOOKS] : ITEMS;
    const item = (Access_Type: string, Access_Method: string, counts: ReportItem['counts']): ReportItem => ({
      fields,
      attributes: { Data_Type: isBook ? 'Book' : 'Journal', Access_Type, Access_Method },
      counts,
    });
    return [
      item('Controlled', 'Regular', countsOf(random, demand, [...metrics, 'No_License'])),
      open > 0 && item(release === '5' ? 'OA_Gold' : 'Open', 'Regular', countsOf(random, { usual: open }, metrics)),
      mined > 0 && item('Controlled', 'TDM', countsOf(random, { usual: mined }, metrics)),
    ].filter((each) => each !== false);
  });
  return { id: 'TR', release, months: FISCAL_YEAR, items };
}

function databaseReport(random: Random, platform: string): Report {
  const products = { 'Academic Search Complete': 110, 'Business Source Complete': 170, 'CINAHL Complete': 100 };
  const items = Object.entries(products).flatMap(([Database, usual]) => {
    const item = (Data_Type: string, metrics: readonly Metric[]): ReportItem => ({
      fields: { Database, ...published(platform) },
      attributes: { Data_Type, Access_Method: 'Regular' },
      counts: countsOf(random, { usual }, metrics),
    });
    return [item('Database', ['Searches_Regular', 'No_License']), item('Journal', ITEMS)];
  });
  return { id: 'DR', release: '5', months: FISCAL_YEAR, items };
}

/** `uses` are an October's, by data type. */
function platformReport(random: Random, platform: string, uses: Record<string, number>, months = FISCAL_YEAR): Report {
  const item = (Data_Type: string, usual: number, metrics: readonly Metric[]): ReportItem => ({
    fields: { Platform: platform },
    attributes: { Data_Type, Access_Method: 'Regular' },
    counts: countsOf(random, { usual }, metrics, months),
  });
  const items = [
    item('Platform', uses.Journal ?? 0, ['Searches_Platform']),
    ...Object.entries(uses).map(([type, usual]) => item(type, usual, type === 'Book' ? [...ITEMS, ...BOOKS] : ITEMS)),
  ];
  return { id: 'PR', release: '5.1', months, items };
}

/** This vendor has lost most of its count for November, so the proxy seems to see more than all. */
function journalRequests(random: Random, platform: string): Report {
  const journals = { 'Sample Annals of Care': 240, 'Sample Polymer Letters': 150, 'Sample Trade and Policy': 70 };
  const items = Object.entries(journals).map(([Title, usual], at) => ({
    fields: { Title, ...published(platform), Print_ISSN: undefined, Online_ISSN: checked(`0999${300 + at}`, issnOf) },
    attributes: {},
    counts: countsOf(random, { usual, factors: { '2025-11': 0.25 } }, REQUESTS),
  }));
  const filters = { Data_Type: 'Journal', Access_Type: 'Controlled', Access_Method: 'Regular' };
  return { id: 'TR_J1', release: '5.1', months: FISCAL_YEAR, filters, items };
}

function bookRequests(random: Random, platform: string): Report {
  const books = { 'A Sample Atlas of Trade Routes': 22, 'Sample Voices of the Valley': 14 };
  const items = Object.entries(books).map(([Title, usual], at) => ({
    fields: { Title, ...published(platform), ISBN: checked(`978999999${300 + at}`, isbnOf) },
    attributes: { YOP: `${2019 + at}` },
    counts: countsOf(random, { usual }, ['Total_Item_Requests', 'Unique_Title_Requests']),
  }));
  const filters = { Data_Type: 'Book', Access_Type: 'Controlled', Access_Method: 'Regular' };
  return { id: 'TR_B1', release: '5', months: FISCAL_YEAR, filters, items };
}

function mediaRequests(random: Random, platform: string): Report {
  const media = { 'A Sample Film of a Water Mill': 9, 'A Sample Recording of Work Songs': 4 };
  const items = Object.entries(media).map(([Item, usual], at) => ({
    fields: { Item, ...published(platform), Proprietary_ID: `sample:${at + 1}` },
    attributes: {},
    counts: countsOf(random, { usual }, ['Total_Item_Requests']),
  }));
  const filters = { Data_Type: 'Multimedia', Access_Method: 'Regular' };
  return { id: 'IR_M1', release: '5', months: FISCAL_YEAR, filters, items };
}

/** The text of each sample COUNTER report, by its name. */
export function counterFiles(): Map<string, string> {
  const random = new Random(7);
  return new Map([
    ['springerlink-tr.json', jsonOf(titleReport(random, 'SpringerLink', '5.1', SPRINGER))],
    ['nature-tr.tsv', tsvOf(titleReport(random, 'Nature', '5', NATURE))],
    ['cairn-tr.tsv', tsvOf(titleReport(random, 'Cairn', '5.1', CAIRN))],
    ['ebscohost-dr.json', jsonOf(databaseReport(random, 'EBSCOhost'))],
    ['wiley-tr_j1.tsv', tsvOf(journalRequests(random, 'Wiley Online Library'))],
    ['jstor-pr.tsv', tsvOf(platformReport(random, 'JSTOR', { Journal: 500, Book: 45, Multimedia: 15 }))],
    ['jstor-tr_b1.tsv', tsvOf(bookRequests(random, 'JSTOR'))],
    ['jstor-ir_m1.tsv', tsvOf(mediaRequests(random, 'JSTOR'))],
    // This one ends in March, before its subscription does.
    [
      'ieee-pr.tsv',
      tsvOf(platformReport(random, 'IEEE Xplore', { Journal: 130, Conference: 90 }, FISCAL_YEAR.slice(0, 9))),
    ],
  ]);
}
