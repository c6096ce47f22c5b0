import { gzipSync } from 'node:zlib';
import { AUDIT_HEADER, auditLine, CRAWLER, FULL, gzip, line, text, zip } from '../support/logs.js';

export const DAYS = ['2024-03-11', '2024-03-12'];
export const MIDNIGHT = Date.parse('2024-03-11T23:00:00Z');
export const START = Date.parse('2024-03-12T04:00:00Z');
/** About three lines. */
export const CHUNK_BYTES = 520;
export const USERS = ['u1042', 'u2077', 'u3001'];

export const settings = {
  interests: { enabled: true },
  timezone: 'Europe/Paris',
  feeds: {
    main: {
      format: FULL,
      profile: 'proxy',
      audit: true,
      logTimezone: 'UTC',
      campus: ['192.0.2.0/24'],
      duplicates: { seconds: 30, keep: 'first' },
      sessions: { mode: 'gap', minutes: 30 },
    },
  },
};

function page(path, tags = {}) {
  const url = `https://www.jstor.org${path}`;
  const site = { host: 'www.jstor.org', domain: 'jstor.org', site: 'jstor', database_name: 'JSTOR' };
  const untagged = { sub_database: null, action: null, search_text: null, terms: null, item_id: null, doi: null };
  const untitled = { issn: null, isbn: null, title_key: null };
  return { row: { ...site, ...untagged, ...untitled, ...tags, url, via_login: false }, isAsset: path.endsWith('.css') };
}

const download = page('/stable/9780120000005.pdf', {
  action: 'download',
  item_id: '9780120000005',
  isbn: '9780120000005',
});
const view = page('/stable/j.ctt9.2', { action: 'view', item_id: 'j.ctt9.2', title_key: 'j.ctt9' });
const asset = page('/site.css');

/** Seconds from midnight, a reader, and a page. Duplicates and sessions cross both the files and midnight. */
const requests = {
  north: [
    [-3000, 0, view],
    [-1500, 1, asset],
    [-1400, 0, download],
    [-10, 1, download],
    [5, 0, view],
    [15, 1, download],
    [900, 2, view],
  ],
  northNext: [
    [1700, 0, download],
    [2000, undefined, view],
  ],
  south: [
    [-2200, 1, view],
    [-20, 0, view],
    [-5, 2, download],
    [40, 1, download],
  ],
  zippedEarly: [[-3100, 2, view]],
  zippedLate: [[920, 2, view]],
  mended: [[-600, 2, view]],
  // This log has session ids in place of its readers.
  nameless: [
    [-1300, 0, view],
    [20, 0, view],
    [700, 2, download],
  ],
  // No row may come of these.
  refused: [
    [-700, 0, view],
    [700, 1, view],
  ],
};

const SESSIONS = ['Aa1Bb2Cc3Dd4Ee5', 'Ff6Gg7Hh8Ii9Jj0', 'Kk1Ll2Mm3Nn4Oo5'];
const logins = [0, 2].map((reader) => ({
  feed: 'main',
  user: USERS[reader],
  session: SESSIONS[reader],
  at: MIDNIGHT - 1310_000,
}));

let count = 0;
const events = Object.fromEntries(
  Object.entries(requests).map(([log, list]) => [
    log,
    list.map(([second, reader, page]) => ({
      log,
      feed: 'main',
      at: MIDNIGHT + second * 1000,
      ...(log === 'nameless' ? { user: '-', session: SESSIONS[reader] } : { user: USERS[reader] ?? '-', session: '-' }),
      isBot: reader === undefined,
      address: '192.0.2.10',
      method: 'GET',
      status: 200,
      bytes: 100 + count++,
      page,
    })),
  ]),
);

const linesOf = (log) =>
  events[log].map((event) => line({ ...event, url: event.page.row.url, ...(event.isBot && { agent: CRAWLER }) }));

const cutOff = (lines) => gzip(lines).subarray(0, -12);

/** Each story is a list of uploads in the order in which they are made, with what must come of them. */
function growingLog(random) {
  const whole = text(linesOf('north'));
  const lineEnd = (lines) => text(linesOf('north').slice(0, lines)).length;
  // The second cut leaves a line that fits the format but for its last quote, and the third falls on a line's end.
  const cuts = [lineEnd(2) + 60, lineEnd(5) - 2, lineEnd(6)].filter(() => random.chance(0.4));
  const uploads = [
    ...cuts.map((cut) => ['ezproxy.log', whole.slice(0, cut)]),
    random.chance(0.7) ? ['ezproxy-0311.log.gz', gzipSync(whole)] : ['ezproxy-0311.log', whole],
  ];
  if (random.chance(0.6)) return { uploads, logs: ['north'] };
  return { uploads: [...uploads, ['ezproxy.log', text(linesOf('northNext'))]], logs: ['north', 'northNext'] };
}

function secondServer(random) {
  const content = text([...linesOf('south'), 'not a log line']);
  const repeats = [
    ['south/access.log', content],
    ['south/access.log', content, { 'carrel-again': 'true' }],
    ['copy of south.gz', gzipSync(content)],
  ];
  return { uploads: [['south/access.log', content], ...repeats.filter(() => random.chance(0.2))], logs: ['south'] };
}

async function archive() {
  const entries = { 'a.log': linesOf('zippedEarly'), 'b.log': linesOf('zippedLate'), 'messages.txt': ['Started'] };
  return {
    uploads: [['march.zip', await zip(entries, { mtime: new Date(START) })]],
    logs: ['zippedEarly', 'zippedLate'],
    states: {
      'march.zip/a.log': 'done',
      'march.zip/b.log': 'done',
      'march.zip/messages.txt': 'skipped',
    },
  };
}

/** The audit file comes before its access log, or after it. */
function sessionIdsAndAuditFile(random) {
  const uploads = [
    ['sessions.log', text(linesOf('nameless'))],
    ['audit/20240311.txt', text([AUDIT_HEADER, ...logins.map(auditLine)])],
  ];
  return { uploads: random.chance(0.5) ? uploads.reverse() : uploads, logs: ['nameless'], logins };
}

const cutOffGzip = () => ({
  uploads: [['cut.log.gz', cutOff(linesOf('refused'))]],
  states: { 'cut.log.gz': 'failed' },
});

const skippedFile = () => ({ uploads: [['messages.txt', 'Started\n']], states: { 'messages.txt': 'skipped' } });

/** Only the scans find it out, after they have written its fragments. */
function mostlyMalformed(random) {
  const lines = [...linesOf('refused'), ...Array(3).fill('x'.repeat(200))];
  return { uploads: [['odd.log', random.pick([text, gzip])(lines)]], states: { 'odd.log': 'failed' } };
}

/** A name's state is that of its last upload, in whichever order the two are read. */
function goodAndBadUnderOneName(random) {
  const uploads = [gzip(linesOf('mended')), cutOff(linesOf('mended'))].map((content) => ['nightly.gz', content]);
  if (random.chance(0.5)) return { uploads: uploads.reverse(), logs: ['mended'] };
  return { uploads, logs: ['mended'], alsoFailed: ['nightly.gz'] };
}

/** The uploads of one run with their times, the requests that they hold, and the states that each name must show. */
export async function drawScenario(random) {
  const odds = [
    [growingLog, 0.8],
    [archive, 0.2],
    [cutOffGzip, 0.2],
    [skippedFile, 0.15],
    [mostlyMalformed, 0.2],
    [goodAndBadUnderOneName, 0.2],
    [sessionIdsAndAuditFile, 0.3],
  ];
  const stories = [secondServer(random)];
  for (const [story, chance] of odds) if (random.chance(chance)) stories.push(await story(random));
  const pace = random.pick([200, 5000, 5000, 60_000, 3_600_000]);
  const uploads = [];
  const states = new Set();
  for (const story of stories) {
    let time = START;
    for (const [name, content, metadata] of story.uploads) {
      time += random.between(1, pace);
      uploads.push({ time, name, content, metadata });
      if (!story.states) states.add(`${name}: done`);
    }
    for (const [name, state] of Object.entries(story.states ?? {})) states.add(`${name}: ${state}`);
    for (const name of story.alsoFailed ?? []) states.add(`${name}: failed`);
  }
  const last = Math.max(...uploads.map(({ time }) => time));
  return {
    uploads,
    states: [...states],
    events: stories.flatMap(({ logs = [] }) => logs.flatMap((log) => events[log])),
    logins: stories.flatMap((story) => story.logins ?? []),
    malformed: 1,
    /** A time at which work is likely to be under way, or to be taken up again after a death. */
    moment: () =>
      random.pick([random.pick(uploads).time, last, last + 90 * 60_000]) +
      random.between(0, random.pick([3000, 60_000])),
  };
}
