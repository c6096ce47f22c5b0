import { BROWSERS, CRAWLERS, SCRIPT } from './agents.js';
import { arrivals, type Day, days, HOUR, type Line } from './calendar.js';
import { PROXY, ProxyVisit, type Reader } from './proxy-visit.js';
import { Random } from './random.js';
import { JSTOR, SCIENCE_DIRECT, SPRINGER, VENDORS, type Vendor } from './vendors.js';

export const READERS = 240;

export function readerOf(index: number, onCampus: boolean): Reader {
  const number = index + 1;
  const campus = index % 6 === 0 ? `2001:db8:1::${number.toString(16)}` : `192.0.2.${number}`;
  return {
    user: `u${1000 + number}`,
    group: ['Undergraduate', 'Graduate', 'Undergraduate', 'Faculty', 'Graduate+Staff'][index % 5] as string,
    subject: index % 4,
    address: onCampus ? campus : `198.51.100.${number}`,
    agent: BROWSERS[index % BROWSERS.length] as string,
  };
}

export function ordinaryVisit(random: Random, day: Day, start: number): Line[] {
  const hour = (start - day.midnight) / HOUR;
  const reader = readerOf(random.skewed(READERS), random.chance(hour >= 8 && hour < 18 ? 0.5 : 0.1));
  const visit = new ProxyVisit(random, reader, start);
  do {
    const vendor = VENDORS[random.weighted(VENDORS.map(({ shares }) => shares[reader.subject] as number))] as Vendor;
    visit.logIn(vendor);
    if (random.chance(0.92)) visit.research(vendor);
    visit.wait(30, 600);
  } while (random.chance(0.2));
  return visit.lines;
}

/** The library's uptime check, and a crawler that gets no further than the login page. */
function machines(random: Random, day: Day): Line[] {
  const monitor = { user: 'monitor', group: 'Staff', subject: 0, address: '192.0.2.250', agent: BROWSERS[2] };
  const check = new ProxyVisit(random, monitor, day.midnight + 2 * HOUR);
  for (let left = 4; left > 0; left--) {
    check.request(`https://${JSTOR.host}:443/`, 200, 31_700);
    check.wait(6 * HOUR, 6 * HOUR);
  }
  const crawler = { user: '-', group: '-', subject: 0, address: '203.0.113.66', agent: random.pick(CRAWLERS) };
  const crawl = new ProxyVisit(random, crawler, day.midnight);
  for (let left = random.between(1, 5); left > 0; left--) {
    crawl.wait(600, 4 * HOUR);
    crawl.request(`https://${PROXY}:443/login?url=https://${random.pick(VENDORS).host}/`, 200, 2400);
  }
  return [...check.lines, ...crawl.lines];
}

function bulkDownload(random: Random, reader: Reader, vendor: Vendor, start: number, count: number): Line[] {
  const visit = new ProxyVisit(random, reader, start);
  visit.logIn(vendor);
  for (let item = 7000; item < 7000 + count; item++) {
    visit.download(vendor, item);
    visit.wait(6, 14);
  }
  return visit.lines;
}

function incidents(random: Random, { date, midnight }: Day): Line[] {
  switch (date) {
    case '2025-10-14':
      // A script that runs under a reader's account, and says what it is.
      return bulkDownload(random, { ...readerOf(76, false), agent: SCRIPT }, SCIENCE_DIRECT, midnight + 3 * HOUR, 60);
    case '2025-11-12':
      // One that passes for a browser, and runs through midnight.
      return bulkDownload(random, readerOf(41, false), SPRINGER, midnight + 23.6 * HOUR, 180);
    case '2025-10-09':
    case '2025-10-23':
    case '2025-11-18':
      // What a full disk leaves of a line.
      return [{ time: midnight + 15 * HOUR, text: `198.51.100.9 ${random.code(15)} u1009 [${date.slice(8)}/` }];
    default:
      return [];
  }
}

export function proxyLines(): Line[] {
  const random = new Random(1);
  return days.flatMap((day) => [
    ...arrivals(random, day, 36).flatMap((start) => ordinaryVisit(random, day, start)),
    ...machines(random, day),
    ...incidents(random, day),
  ]);
}
