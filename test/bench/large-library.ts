// A made-up library of the size that the dashboard must cope with: five years, 400 databases and 30,000 journals.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../bin/dev/samples/random.js';
import { addDays } from '../../lib/base/calendar.js';
import { addMonths } from '../../lib/base/month-runs.js';
import { builtInCatalogData, catalogWith } from '../../lib/catalog/built-in.js';

const [DATABASES, TITLES, PATRONS, WORDS, DAYS] = [400, 30_000, 12_000, 3000, 1826];
const FIRST_DAY = '2021-07-01';
const YEARS = [2022, 2023, 2024, 2025, 2026];
/** How many of the largest databases have prices, and how many have the vendor's reports by title. */
const [PRICED, REPORTED] = [8, 30];
/** How busy each month is, from January on. */
const SEASONS = [0.9, 1.2, 1.3, 1.3, 0.9, 0.5, 0.4, 0.5, 1.1, 1.4, 1.5, 1];
const FACULTIES = ['Arts', 'Business', 'Education', 'Engineering', 'Health', 'Law', 'Music', 'Science', 'Theology'];
const STATUSES = ['Undergraduate', 'Graduate', 'Faculty', 'Staff', 'Visiting'];
const SYLLABLES = 'ba co di fa ge hu ki lo ma ne pi ra so tu ve'.split(' ');

const wordAt = (at) => [...(at + 225).toString(15)].map((digit) => SYLLABLES[Number.parseInt(digit, 15)]).join('');
const monthName = (month) => `${new Date(month).toUTCString().slice(8, 11)}-${month.slice(0, 4)}`;
const articlePath = (issn, article) => `/doi/pdf/10.1111/j.${issn}.2020.${String(article).padStart(5, '0')}.x`;
const searchPath = (text) => `/action/doSearch?AllField=${text}`;

function issnAt(at) {
  const digits = String(9_000_000 + at);
  const check = (11 - ([...digits].reduce((sum, digit, place) => sum + digit * (8 - place), 0) % 11)) % 11;
  return `${digits.slice(0, 4)}-${digits.slice(4)}${check === 10 ? 'X' : check}`;
}

/** Databases of the catalogue whose rules read these paths. Each has fewer journals and less use than the one before. */
function databasesOf() {
  const catalog = catalogWith(undefined);
  const hosts = new Map();
  for (const [domain, claims] of Object.entries(builtInCatalogData().claims)) {
    for (const { host = `www.${domain}` } of claims.filter((claim) => !claim.host?.includes('*'))) {
      const tagged = (path) => catalog.tag(`https://${host}${path}`, host);
      const { database, action, issn } = tagged(articlePath(issnAt(0), 1));
      // Where the host itself names a journal, all the titles that are listed on it would be one.
      if (tagged('/').titleKey) continue;
      if (database && action && issn && tagged(searchPath('a')).searchText) hosts.set(database, host);
    }
  }
  const weights = Array.from({ length: DATABASES }, (_, place) => 1 / (place + 4));
  const total = weights.reduce((sum, weight) => sum + weight);
  let [share, listed] = [0, 0];
  return [...hosts].slice(0, DATABASES).map(([name, host], place) => {
    share += weights[place] / total;
    const titles = Array.from({ length: Math.round(share * TITLES) - listed }, () => listed++).map((at) => ({
      name: `Journal of ${wordAt(at % WORDS)} and ${wordAt(Math.floor(at / WORDS))}`,
      issn: issnAt(at),
    }));
    return { name, host, titles, weight: weights[place] };
  });
}

function writeLogs(folder, databases, lines, random) {
  const weights = databases.map(({ weight }) => weight);
  let written = 0;
  for (let place = 0; place < DAYS; place++) {
    const day = addDays(FIRST_DAY, place);
    const [, date, month, year] = new Date(day).toUTCString().split(' ');
    const busyness = SEASONS[day.slice(5, 7) - 1] * (place % 7 === 2 || place % 7 === 3 ? 0.5 : 1.2);
    const rows = [];
    while (rows.length < (lines / DAYS) * busyness) {
      const [reader, database] = [random.skewed(PATRONS + 200), databases[random.weighted(weights)]];
      let second = random.between(0, 80_000);
      for (let left = random.chance(0.0001) ? 200 : random.between(1, 9); left > 0; left--) {
        const isSearch = random.chance(0.25);
        const path = isSearch
          ? searchPath(`${wordAt(random.skewed(random.skewed(WORDS) + 1))}+${wordAt(random.skewed(WORDS))}`)
          : articlePath(database.titles[random.skewed(database.titles.length)].issn, random.between(1, 500));
        second += random.between(5, 30);
        const time = `${date}/${month}/${year}:${new Date(second * 1000).toISOString().slice(11, 19)} +0000`;
        const status = !isSearch && random.chance(0.02) ? 403 : 200;
        rows.push([
          second,
          `192.0.2.1 - u${reader} [${time}] "GET https://${database.host}${path} HTTP/1.1" ${status} 250000\n`,
        ]);
      }
    }
    written += rows.length;
    const sorted = rows.sort(([a], [b]) => a - b);
    appendFileSync(join(folder, `ezp${day.slice(0, 7)}.log`), sorted.map(([, line]) => line).join(''));
  }
  return written;
}

function titleReport({ name, titles }, year, random) {
  const months = Array.from({ length: 12 }, (_, place) => addMonths(`${year - 1}-07`, place));
  const rows = titles.map((title, place) => {
    const counts = months.map(() => random.between(0, Math.round(2.5 * Math.sqrt(titles.length / (place + 1)))));
    return [
      title.name,
      name,
      title.issn,
      'Unique_Item_Requests',
      counts.reduce((sum, count) => sum + count),
      ...counts,
    ];
  });
  return [
    ['Report_Name', 'Journal Requests (Controlled)'],
    ['Report_ID', 'TR_J1'],
    ['Release', '5.1'],
    ['Metric_Types', 'Unique_Item_Requests'],
    ['Reporting_Period', `Begin_Date=${year - 1}-07-01; End_Date=${year}-06-30`],
    ['Created', `${year}-07-28T09:00:00Z`],
    [],
    ['Title', 'Platform', 'Online_ISSN', 'Metric_Type', 'Reporting_Period_Total', ...months.map(monthName)],
    ...rows,
  ];
}

/** Writes about `lines` lines of logs, and every kind of reference file. `loads` are the arguments of `carrel load`. */
export function largeLibrary(folder, lines) {
  const [random, databases, logs] = [new Random(1), databasesOf(), join(folder, 'logs')];
  mkdirSync(logs, { recursive: true });
  const file = (name, rows) => {
    writeFileSync(join(folder, name), rows.map((row) => row.join('\t')).join('\n'));
    return join(folder, name);
  };
  const inEachYear = (rowsOf) => YEARS.flatMap(rowsOf);
  const subjects = FACULTIES.map((faculty, place) => [
    faculty,
    databases.filter((_, at) => at % FACULTIES.length === place).map(({ name }) => name),
  ]);
  const settings = { timezone: 'UTC', fiscalYearStart: 7, currency: 'USD', subjects: Object.fromEntries(subjects) };
  const patrons = Array.from({ length: PATRONS }, (_, at) => [
    `u${at}`,
    FACULTIES[random.skewed(FACULTIES.length)],
    STATUSES[random.skewed(STATUSES.length)],
  ]);
  const titles = databases.flatMap(({ host, titles }) =>
    titles.map(({ name, issn }) => [name, issn, `https://${host}/`, 'serial']),
  );
  const costs = inEachYear((year) =>
    databases.map(({ name, titles }, at) => [
      name,
      year,
      titles.length * random.between(60, 400),
      FACULTIES[at % FACULTIES.length],
    ]),
  );
  const prices = inEachYear((year) =>
    databases
      .slice(0, PRICED)
      .flatMap(({ titles }) => titles.map(({ issn }) => [issn, year, random.between(100, 3000)])),
  );
  const reports = inEachYear((year) =>
    databases
      .slice(0, REPORTED)
      .map((database, at) => file(`tr-${at}-${year}.tsv`, titleReport(database, year, random))),
  );
  return {
    paths: [logs],
    config: file('carrel.yaml', [[JSON.stringify(settings)]]),
    lines: writeLogs(logs, databases, lines, random),
    loads: [
      [
        'titles',
        file('titles.txt', [['publication_title', 'online_identifier', 'title_url', 'publication_type'], ...titles]),
      ],
      ['patrons', file('patrons.tsv', [['user', 'faculty', 'status'], ...patrons])],
      ['subscriptions', file('costs.tsv', [['database', 'year', 'cost', 'fund'], ...costs])],
      ['counter', ...reports],
      ['prices', file('prices.tsv', [['issn', 'year', 'price'], ...prices])],
    ],
  };
}
