import { BROWSERS, CRAWLERS } from './agents.js';
import { arrivals, type Day, days, HOUR, type Line, stamp } from './calendar.js';
import { Random } from './random.js';

const SITE = 'https://digital.example.edu';
export const ITEMS_PER_COLLECTION = 40;

// 99999 is the ARK authority that is set aside for examples. An id's letters name its collection.
export const COLLECTIONS = [
  { prefix: 'map', searches: ['railroad map', 'county survey', 'harbor chart'] },
  { prefix: 'pho', searches: ['main street', 'flood 1936', 'textile mill'] },
  { prefix: 'new', searches: ['obituaries', 'election 1912', 'mill strike'] },
  { prefix: 'let', searches: ['civil war letters', 'diary', 'émigré letters'] },
] as const;

type Collection = (typeof COLLECTIONS)[number];

function itemPath({ prefix }: Collection, index: number): string {
  return `/ark:/99999/${prefix}${101 + index}`;
}

function line(time: number, address: string, path: string, status: number, referrer: string, agent: string): Line {
  const bytes = status === 304 ? '-' : 900 * path.length;
  return {
    time,
    text: `${address} - - ${stamp(time)} "GET ${path} HTTP/1.1" ${status} ${bytes} "${referrer}" "${agent}"`,
  };
}

function visit(random: Random, start: number): Line[] {
  const lines: Line[] = [];
  const address = `${random.pick(['203.0.113', '198.51.100', '198.51.100', '192.0.2'])}.${100 + random.skewed(150)}`;
  const agent = random.pick(BROWSERS);
  let referrer = random.pick(['https://www.google.com/', 'https://library.example.edu/', '-']);
  let time = start;
  const get = (path: string, longestPause: number, status = 200): void => {
    lines.push(line(time, address, path, status, referrer, agent));
    referrer = `${SITE}/`;
    time += random.between(Math.min(2, longestPause), longestPause);
  };

  let collection = COLLECTIONS[random.skewed(COLLECTIONS.length)] as Collection;
  if (random.chance(0.5)) {
    get('/', 0);
    get('/static/site.css', 20, random.pick([200, 304]));
    get(`/search/?q=${encodeURIComponent(random.pick(collection.searches)).replaceAll('%20', '+')}`, 40);
  }
  // A few visitors stay for longer than a session's window.
  const staying = random.chance(0.06) ? 0.93 : 0.45;
  do {
    const item = itemPath(collection, random.skewed(ITEMS_PER_COLLECTION));
    get(`${item}/`, 1);
    const pages = 1 + random.skewed(4);
    for (let page = 1; page <= pages; page++) get(`${item}/m1/${page}/high_res.jpg`, 150);
    if (random.chance(0.2)) get(`${item}/download.pdf`, 60);
    if (random.chance(0.03)) get(itemPath(collection, 800), 10, 404);
    if (random.chance(0.25)) collection = random.pick(COLLECTIONS);
  } while (random.chance(staying));
  return lines;
}

function crawl(random: Random, day: Day): Line[] {
  const start = day.midnight + random.between(0, 22 * HOUR);
  const agent = random.pick(CRAWLERS);
  const collection = random.pick(COLLECTIONS);
  const paths = ['/robots.txt', ...Array.from({ length: 12 }, (_, index) => `${itemPath(collection, index)}/`)];
  return paths.map((path, index) => line(start + 20 * index, '203.0.113.66', path, 200, '-', agent));
}

export function portalLines(): Line[] {
  const random = new Random(2);
  return days.flatMap((day) => [
    ...arrivals(random, day, 18).flatMap((start) => visit(random, start)),
    ...crawl(random, day),
  ]);
}
