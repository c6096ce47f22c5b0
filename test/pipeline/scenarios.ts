import fc from 'fast-check';
import { AUDIT_HEADER, auditLine, BROWSER, CRAWLER, FULL, gzip, line, text } from '../support/logs.js';
import { TIDAL } from '../support/tidal-press.js';
import { clockOf, midnightOf } from './reference.js';

const HOUR = 3600;

/** Each zone with a day that starts at the midnight of interest. */
export const places = [
  { timezone: 'UTC', day: '2021-01-01' },
  { timezone: 'Asia/Kathmandu', day: '2024-12-30' },
  { timezone: 'Europe/Paris', day: '2024-03-31' },
  { timezone: 'Europe/Paris', day: '2024-10-27' },
  // 00:00 becomes 01:00; 00:00 becomes 23:00; 01:00 becomes 00:00.
  { timezone: 'America/Sao_Paulo', day: '2018-11-04' },
  { timezone: 'America/Sao_Paulo', day: '2018-02-18' },
  { timezone: 'America/Havana', day: '2023-11-05' },
];

const untagged = {
  database_name: null,
  sub_database: null,
  action: null,
  search_text: null,
  terms: null,
  item_id: null,
  doi: null,
  issn: null,
  isbn: null,
  title_key: null,
};
const jstor = { host: 'www.jstor.org', domain: 'jstor.org', site: 'jstor', database_name: 'JSTOR' };
const tidal = { host: TIDAL, domain: 'example.net', site: 'tidal.example', database_name: 'Tidal Press' };
const other = { host: 'db.example.com', domain: 'example.com', site: 'db.example' };
const portal = { host: 'digital.example.edu', domain: 'example.edu', site: 'digital.example' };

/** A URL as it is logged, and the columns that it must give. */
function page(site, path, tags = {}, logged = `https://${site.host}:443${path}`) {
  const row = { ...untagged, via_login: false, ...site, url: `https://${site.host}${path}`, ...tags };
  return { logged, row, isAsset: /\.(css|jpg)$/.test(path) };
}

const pdf = ['/stable/pdf/11.pdf', { action: 'download', item_id: '11' }];

const atTidal = (path, tags, keys) => ({ ...page(tidal, path, tags), infers: true, ...keys });
const download = (item_id, title) => ({ action: 'download', item_id, ...title });
const search = (search_text, more) => ({ action: 'search', search_text, terms: search_text && [search_text], ...more });
const link = atTidal('/link/1?issn=12345679', download('1', { issn: '1234-5679' }), { redirects: true });
const find = atTidal('/find?q=salt', search('salt'));
const results = atTidal('/results/1', search(null), { takesText: true });

/** What a reader does at Tidal Press, each as its requests. */
const deeds = [
  [{ page: atTidal('/start?db=mar', { sub_database: 'Marsh Abstracts' }) }],
  [{ page: atTidal('/find?q=salt&db=fen', search('salt', { sub_database: 'Fen Review' })) }],
  [{ page: atTidal('/everything/find?q=peat', search('peat'), { isDiscovery: true }) }],
  [{ page: find, status: 302 }, { page: results }],
  [{ page: find }, { page: atTidal('/sort', search(null), { isFurtherPage: true }) }],
  [{ page: results, method: 'POST' }],
  [{ page: link, status: 302 }, { page: atTidal('/file/1', download('1'), { leg: 2 }) }],
  [
    { page: atTidal('/viewer/2?book=0120000008', download('2', { isbn: '9780120000005' })) },
    { page: atTidal('/file/2', download('2'), { leg: 2 }) },
  ],
  [
    { page: atTidal('/viewer/1?j=Fen', download('1', { title_key: 'fen' })) },
    { page: atTidal('/blob/x', download(null), { leg: 2 }) },
  ],
  [{ page: atTidal('/file/2', download('2'), { leg: 2 }), status: 206 }],
  [{ page: atTidal('/sized/2', download('2'), { refusedBelow: 21_000 }) }],
  [{ page: atTidal('/buy/1', download('1'), { isRefusal: true }) }],
  [{ page: atTidal('/read/1', { action: 'view', item_id: '1' }), status: 403 }],
  [
    { page: atTidal('/record/1?j=bog', { action: 'landing', item_id: '1', title_key: 'bog' }) },
    { page: atTidal('/read/1', { action: 'view', item_id: '1' }) },
  ],
];

const pagesByProfile = {
  proxy: [
    page(jstor, ...pdf),
    page(jstor, ...pdf, `https://www-jstor-org.libproxy.example.edu${pdf[0]}`),
    page(
      jstor,
      pdf[0],
      { ...pdf[1], via_login: true },
      `https://libproxy.example.edu/login?url=https://${jstor.host}${pdf[0]}`,
    ),
    link,
    page(jstor, '/stable/22', { action: 'view', item_id: '22' }),
    page(jstor, '/stable/info/33', { action: 'landing', item_id: '33' }),
    page(jstor, '/action/doBasicSearch?Query=salt', { action: 'search', search_text: 'salt', terms: ['salt'] }),
    page(other, '/a'),
    page(other, '/site.css'),
  ],
  collection: [
    page(portal, '/ark:/1/m1/', { action: 'view', item_id: 'm1' }, '/ark:/1/m1/'),
    page(portal, '/ark:/1/m1/p.jpg', { action: 'view', item_id: 'm1' }, '/ark:/1/m1/p.jpg'),
    page(portal, '/ark:/1/m2/all.pdf', { action: 'download', item_id: 'm2' }, '/ark:/1/m2/all.pdf'),
    page(portal, '/about/', {}, '/about/'),
  ],
};

/** A page that no other request asks for, so that it is never a duplicate. */
function ownPage(profile, number) {
  const path = `/ark:/1/m3/${number}`;
  return profile === 'proxy'
    ? page(other, path, { action: 'landing', item_id: `1/m3/${number}` })
    : page(portal, path, { action: 'view', item_id: 'm3' }, path);
}

const readers = [
  { user: 'u1042', session: 'Aa1Bb2Cc3Dd4Ee5', address: '192.0.2.10' },
  { user: 'U1042', session: '-', address: '198.51.100.7' },
  { user: 'u2077', session: '-', address: '192.0.2.10' },
  { user: '-', session: 'Ff6Gg7Hh8Ii9Jj0', address: '192.0.2.11' },
  { user: '-', session: '-', address: '198.51.100.8' },
];

const rules = fc.record({
  duplicates: fc.record({ seconds: fc.constantFrom(30, 0, 1, 30, 600, 3600), keep: fc.constantFrom('first', 'last') }),
  sessions: fc.record({ mode: fc.constantFrom('gap', 'window'), minutes: fc.constantFrom(30, 5, 30, 45, 240) }),
});

const reach = fc.oneof(
  fc.constantFrom(6 * HOUR, 6 * HOUR, 6 * HOUR + 1, 6 * HOUR - 1, 1, 0, 11 * HOUR),
  fc.integer({ min: 0, max: 5 * HOUR }),
);

const common = { feed: fc.nat(2), midnight: fc.constantFrom(0, 0, 0, 1) };

/** Steady use from some time before a midnight to some time after it. */
const run = fc.record({
  ...common,
  reader: fc.nat(8),
  before: reach,
  beyond: reach,
  pace: fc.constantFrom(0.4, 0.5, 1),
});

/** A few requests, at distances that lie on the edges of the rules. */
const burst = fc.record({
  ...common,
  reader: fc.nat(readers.length - 1),
  start: fc.oneof(fc.constantFrom(0, -1, -1, -20, -6 * HOUR, 6 * HOUR), fc.integer({ min: -8 * HOUR, max: 8 * HOUR })),
  page: fc.constantFrom(0, 1, 2, 3, 3, 3, 4, 5, 6, 7, 8),
  steps: fc.array(
    fc.record({
      wait: fc.nat(8),
      page: fc.option(fc.nat(7), { freq: 2 }),
      method: fc.constantFrom('GET', 'GET', 'GET', 'GET', 'POST', 'HEAD'),
      status: fc.constantFrom(200, 200, 200, 200, 200, 206, 304, 302, 302, 303, 307, 403),
      isBot: fc.nat(14).map((number) => number === 7),
    }),
    { minLength: 3, maxLength: 12 },
  ),
});

/** Deeds at Tidal Press, at distances that lie on the edges of the rules for legs and result pages. */
const visit = fc.record({
  ...common,
  reader: fc.nat(readers.length - 1),
  start: fc.constantFrom(-700, -100, -3, 0, 3 * HOUR),
  steps: fc.array(
    fc.record({ deed: fc.nat(deeds.length - 1), wait: fc.constantFrom(0, 1, 1, 2, 3, 31, 60, 61, 600, 601) }),
    { minLength: 6, maxLength: 12 },
  ),
});

/** A login under the session id that has no user in the log, so many seconds before one of that id's requests. */
const login = fc.record({
  request: fc.nat(),
  before: fc.constantFrom(0, -300, -300, -301, -60, 30 * HOUR, 72 * HOUR, 72 * HOUR - 20, 72 * HOUR + 1),
  user: fc.constantFrom('U1042', 'u2077', 'u4555'),
});

const numbers = fc.array(fc.nat(9999), { minLength: 41, maxLength: 41 });

const arrangement = fc.record({
  files: fc.integer({ min: 1, max: 3 }),
  byTime: fc.boolean(),
  chunks: fc.integer({ min: 1, max: 12 }),
  ingests: fc.integer({ min: 1, max: 3 }),
  choices: numbers,
});

export const scenario = fc.record({
  rules: fc.array(rules, { minLength: 1, maxLength: 3 }),
  runs: fc.array(run, { minLength: 5, maxLength: 9 }),
  bursts: fc.array(burst, { minLength: 8, maxLength: 14 }),
  first: arrangement,
  second: arrangement,
  visits: fc.array(visit, { minLength: 3, maxLength: 5 }),
  logins: fc.array(login, { minLength: 1, maxLength: 3 }),
});

export function settingsOf({ rules }, { timezone }) {
  const base = { format: FULL, campus: ['192.0.2.0/24'] };
  const proxy = { ...base, profile: 'proxy', proxyHosts: ['libproxy.example.edu'] };
  const feeds = [
    ['north', { ...proxy, audit: true, logTimezone: 'UTC' }],
    ['south', proxy],
    ['portal', { ...base, profile: 'collection', host: portal.host }],
  ];
  return {
    timezone,
    feeds: Object.fromEntries(rules.map((own, index) => [feeds[index][0], { ...feeds[index][1], ...own }])),
  };
}

/** The requests of a scenario. Each has a byte count of its own, which names it and settles ties. */
export function eventsOf({ runs, bursts, visits }, { day }, { timezone, feeds }) {
  const nextDay = new Date(Date.parse(day) + 24 * HOUR * 1000).toISOString().slice(0, 10);
  const midnights = [day, nextDay].map((each) => midnightOf(each, clockOf(timezone)));
  const names = Object.keys(feeds);
  const events = [];
  const add = ({ feed, midnight, reader }, second, more) =>
    events.push({
      ...(readers[reader] ?? { user: `u300${reader}`, session: '-', address: `203.0.113.${reader}` }),
      feed: names[feed % names.length],
      at: midnights[midnight] + second * 1000,
      bytes: 1 + ((events.length * 7919) % 100_003),
      method: 'GET',
      status: 200,
      ...more,
    });
  for (const each of runs) {
    const { profile, sessions } = feeds[names[each.feed % names.length]];
    const step = Math.min(each.pace * sessions.minutes * 60, sessions.minutes * 60 - 1);
    for (let second = -each.before; second < each.beyond; second += step) {
      add(each, second, { page: ownPage(profile, events.length) });
    }
    add(each, each.beyond, { page: ownPage(profile, events.length) });
  }
  for (const each of bursts) {
    const { profile, sessions, duplicates } = feeds[names[each.feed % names.length]];
    const [same, pause] = [duplicates.seconds, sessions.minutes * 60];
    const waits = [0, 1, same, same, same + 1, Math.ceil(same / 2), pause - 1, pause, pause + 1];
    const pages = pagesByProfile[profile];
    let second = each.start;
    for (const { wait, page, ...more } of each.steps) {
      add(each, second, { ...more, page: pages[(page === null || page > 2 ? each.page : page) % pages.length] });
      second += waits[wait];
    }
  }
  for (const each of visits.filter(({ feed }) => feeds[names[feed % names.length]].profile === 'proxy')) {
    let second = each.start;
    for (const { deed, wait } of each.steps) {
      for (const request of deeds[deed]) {
        add(each, second, request);
        second += wait;
      }
    }
  }
  return events;
}

/** The logins of a scenario. Only the feed `north` reads audit files. */
export function loginsOf({ logins }, events) {
  const nameless = events.filter(({ feed, user, session }) => feed === 'north' && user === '-' && session !== '-');
  if (nameless.length === 0) return [];
  const all = logins.map(({ request, before, user }) => {
    const { feed, session, at } = nameless[request % nameless.length];
    return { feed, session, user, at: at - before * 1000 };
  });
  // Nothing tells which of two logins in one second came last.
  return all.filter(({ at }, index) => all.findIndex((other) => other.at === at) === index);
}

function lineOf(event) {
  const offset = [0, 120, -210][event.bytes % 3];
  return line({ ...event, offset, url: event.page.logged, agent: event.isBot ? CRAWLER : BROWSER });
}

/**
 * Deals the events into files, as `[name, content]` in the order of upload. With `overlap`, files also share lines,
 * and one comes twice. Each file of several lines gets a malformed one.
 */
export function filesOf(events, { files, byTime, chunks, choices }, overlap, logins = []) {
  let turn = 0;
  const choose = (count) => choices[turn++ % choices.length] % count;
  const logs = [];
  for (const feed of new Set(events.map((event) => event.feed))) {
    const own = events.filter((event) => event.feed === feed);
    if (byTime) own.sort((a, b) => a.at - b.at);
    const parts = Array.from({ length: files }, () => []);
    for (const [index, event] of own.entries()) {
      const part = byTime ? Math.floor((index * files) / own.length) : choose(files);
      parts[part].push(lineOf(event));
      if (overlap && choose(4) === 0) parts[choose(files)].push(lineOf(event));
    }
    for (const lines of parts.filter(({ length }) => length > 0)) logs.push({ feed, lines });
  }
  const broken = logs.filter(({ lines }) => lines.length > 3);
  for (const { lines } of broken) lines.splice(choose(lines.length), 0, 'not a log line', '');
  if (overlap) logs.push(logs[choose(logs.length)]);
  const uploads = [];
  for (const [index, { feed, lines }] of logs.entries()) {
    uploads.splice(choose(index + 1), 0, [`${feed}/${index}.log`, choose(3) === 0 ? gzip(lines) : text(lines)]);
  }
  for (const [index, each] of logins.entries()) {
    const lines = [AUDIT_HEADER, ...[each, ...(overlap ? [logins[0]] : [])].map(auditLine)];
    uploads.splice(choose(uploads.length + 1), 0, [`north/audit/${index}.txt`, text(lines)]);
  }
  const bytes = logs.reduce((sum, { lines }) => sum + text(lines).length, 0);
  return { uploads, malformed: broken.length, chunkBytes: Math.ceil(bytes / chunks) };
}
