// Four days of a proxy that logs only session ids, with its audit files. One reader's account is stolen on the third.
import { BROWSERS } from './agents.js';
import { arrivals, type Day, dateOf, days, HOUR, type Line, localTime } from './calendar.js';
import { ordinaryVisit, readerOf } from './proxy.js';
import { ProxyVisit } from './proxy-visit.js';
import { Random } from './random.js';
import { VENDORS } from './vendors.js';

const DAYS = days.filter(({ date }) => date >= '2025-11-03' && date <= '2025-11-06');
const VICTIM = readerOf(122, false);
const AUDIT_HEADER = 'Date/Time\tEvent\tIP\tUsername\tSession\tOther\n';

const event = (time: number, ...cells: string[]): Line => ({ time, text: [localTime(time), ...cells].join('\t') });

/** What the audit log holds of a visit. Now and then a reader first types the password in place of the name. */
function loginOf(random: Random, visit: readonly Line[]): Line[] {
  const [first, last] = [visit[0], visit.at(-1)] as [Line, Line];
  const [address = '', session = '', user = ''] = first.text.split(' ');
  return [
    ...(random.chance(0.1)
      ? [event(first.time - 20, 'Login.Failure', address, random.pick([user, random.code(10)]), '', '')]
      : []),
    event(first.time + random.between(0, 1), 'Login.Success', address, user, session, 'Groups Default'),
    event(last.time + 2 * HOUR, 'Logout', '', user, session, 'Expired'),
  ];
}

/** The password is guessed, and then 40 machines take 300 articles from four vendors in 50 minutes. */
function theft(random: Random, { midnight }: Day): { visits: Line[][]; guesses: Line[] } {
  const start = midnight + 3 * HOUR;
  const guesses = Array.from({ length: 14 }, (_, index) =>
    event(start - 600 + 30 * index, 'Login.Failure', '203.0.113.9', VICTIM.user, '', ''),
  );
  const visits = Array.from({ length: 40 }, (_, machine) => {
    const thief = { ...VICTIM, address: `3fff:0:${(machine + 1).toString(16)}::1`, agent: random.pick(BROWSERS) };
    const visit = new ProxyVisit(random, thief, start + machine * 72);
    const vendor = VENDORS[machine % 4] as (typeof VENDORS)[number];
    visit.logIn(vendor);
    for (let count = 0; count < 7 + (machine % 2); count++) {
      visit.download(vendor, 8000 + machine * 8 + count);
      visit.wait(6, 14);
    }
    return visit.lines;
  });
  return { visits, guesses };
}

function byDay(lines: readonly Line[], nameOf: (digits: string) => string, header = ''): [string, string][] {
  const sorted = lines.toSorted((a, b) => a.time - b.time);
  return DAYS.map(({ date }) => [
    nameOf(date.replaceAll('-', '')),
    header + sorted.flatMap(({ time, text }) => (dateOf(time) === date ? `${text}\n` : [])).join(''),
  ]);
}

/** The text of each file by its name. */
export function stolenAccountFiles(): Map<string, string> {
  const random = new Random(3);
  const ordinary = DAYS.flatMap((day) => arrivals(random, day, 36).map((start) => ordinaryVisit(random, day, start)));
  const { visits, guesses } = theft(random, DAYS[2] as Day);
  const all = [...ordinary, ...visits];
  const events = [...all.flatMap((visit) => loginOf(random, visit)), ...guesses];
  const nameless = all.flat().map(({ time, text }) => ({ time, text: text.replace(/^(\S+ \S+) \S+/, '$1 -') }));
  return new Map([
    ...byDay(nameless, (day) => `ezp${day}.log.gz`),
    ...byDay(events, (day) => `audit/${day}.txt`, AUDIT_HEADER),
  ]);
}
