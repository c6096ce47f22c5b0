// Duplicates and sessions by one pass over all the lines, sorted. It shares no code with lib/.
import { addPeaks, judged } from './reference-verdicts.js';

const SIX_HOURS = 6 * 3_600_000;
const DAY = 86_400_000;

const iso = (time) => new Date(time).toISOString().replace('.000Z', 'Z');

/** A function from an instant to its day and hour in a zone. */
export function clockOf(timeZone) {
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return (time) => {
    const [day, clock] = format.format(time).split(' ');
    return { day, hour: Number(clock.slice(0, 2)) };
  };
}

/** The first second of `day`, by bisection. */
export function midnightOf(day, clock) {
  let [before, from] = [Date.parse(day) - DAY, Date.parse(day) + DAY];
  while (from - before > 1000) {
    const middle = before + Math.floor((from - before) / 2000) * 1000;
    if (clock(middle).day < day) before = middle;
    else from = middle;
  }
  return from;
}

function weekOf(day) {
  const weekday = (time) => ((new Date(time).getUTCDay() + 6) % 7) + 1;
  // Week 1 is the week of 4 January.
  const firstMonday = (year) => Date.UTC(year, 0, 4) - (weekday(Date.UTC(year, 0, 4)) - 1) * DAY;
  const time = Date.parse(day);
  const year = [1, 0, -1].map((step) => Number(day.slice(0, 4)) + step).find((each) => firstMonday(each) <= time);
  const week = Math.floor((time - firstMonday(year)) / (7 * DAY)) + 1;
  return { weekday: weekday(time), week: `${year}-W${String(week).padStart(2, '0')}` };
}

function groups(items, keyOf) {
  const found = new Map();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (!found.has(key)) found.set(key, []);
    found.get(key).push(item);
  }
  return [...found.values()];
}

/** Cuts a list before each item for which `starts(item, previous, first)` holds. */
function cut(items, starts) {
  const parts = [];
  for (const item of items) {
    const part = parts.at(-1);
    if (part && !starts(item, part.at(-1), part[0])) part.push(item);
    else parts.push([item]);
  }
  return parts;
}

/** The user of a session id's latest login in the last three days, or else of its first in the next five minutes. */
function userBehind({ feed, session, at }, logins, note) {
  const own = logins.filter((login) => login.feed === feed && login.session === session).sort((a, b) => a.at - b.at);
  const earlier = own.filter((login) => login.at <= at && at - login.at <= 3 * DAY);
  const late = own.find((login) => login.at > at && login.at - at <= 300_000);
  if (new Set(earlier.map(({ user }) => user)).size > 1) note('session ids with a second user');
  if (earlier.length > 0) note(at - earlier.at(-1).at > DAY ? 'logins of an earlier day' : 'joined requests');
  else if (late) note('logins after their first request');
  else if (own.some((login) => login.at < at)) note('logins that are too old');
  return (earlier.at(-1) ?? late)?.user ?? '-';
}

function visitorOf(event, { profile, audit }, logins, note) {
  const { session, address } = event;
  const user = audit && event.user === '-' && session !== '-' ? userBehind(event, logins, note) : event.user;
  if (profile === 'proxy' && user !== '-') return { kind: 'user', name: user.toLowerCase() };
  if (profile === 'proxy' && session !== '-') return { kind: 'session', name: session };
  return { kind: 'address', name: address };
}

function droppedAs({ page, isBot, status }, { profile }) {
  if (profile === 'proxy' && page.isAsset) return 'asset';
  if (isBot) return 'bot';
  return profile === 'collection' && (status !== 200 || !page.row.action) ? 'excluded' : undefined;
}

function keptOf(hits, { seconds, keep }, note) {
  return groups(hits, ({ page, success }) => [page.row.url, page.row.via_login, success]).flatMap((same) => {
    const chains = cut(same, (hit, previous) => {
      const apart = (hit.at - previous.at) / 1000;
      if (apart === 0) note('duplicates at one instant');
      else if (apart === seconds) note('duplicates exactly `seconds` apart');
      else if (apart === seconds + 1) note('repeats one second too late');
      if (apart <= seconds && hit.day !== previous.day) note(`duplicates across midnight, keeping the ${keep}`);
      return apart > seconds;
    });
    return chains.map((chain) => ({
      ...(keep === 'first' ? chain[0] : chain.at(-1)),
      largest: Math.max(...chain.map(({ bytes }) => bytes)),
    }));
  });
}

function sessionsOf(kept, { mode, minutes }, clock, note) {
  const pause = minutes * 60_000;
  const runs = cut(kept, (hit, previous) => {
    if (hit.at - previous.at === pause) note('pauses of exactly `minutes`');
    return hit.at - previous.at >= pause;
  });
  const parts = runs.flatMap((run) =>
    cut(run, (hit, previous) => {
      if (hit.day === previous.day) return false;
      const midnight = midnightOf(hit.day, clock);
      const reach = Math.max(midnight - run[0].at, run.at(-1).at - midnight);
      if (reach === SIX_HOURS) note('runs that reach exactly 6 hours');
      if (reach === SIX_HOURS + 1000) note('runs that reach one second further');
      note(`${mode} runs ${reach > SIX_HOURS ? 'cut' : 'not cut'} at midnight`);
      return reach > SIX_HOURS;
    }),
  );
  return mode === 'gap' ? parts : parts.flatMap((part) => cut(part, (hit, _, first) => hit.at - first.at >= pause));
}

function requestRow(hit, ids) {
  const { feed, at, day, hour, method, status, bytes, row, address } = hit;
  return {
    ts: iso(at),
    day,
    hour,
    ...weekOf(day),
    feed,
    ...ids,
    groups: null,
    on_campus: address.startsWith('192.0.2.'),
    method,
    status,
    bytes,
    referrer_host: null,
    ...row,
  };
}

function sessionRow(hits, ids) {
  const [first, last] = [hits[0], hits.at(-1)];
  const served = hits.map(({ row }) => row).filter((row) => row.served);
  const count = (wanted) => served.filter(({ action }) => action === wanted).length;
  const distinct = (column) => [...new Set(served.flatMap((row) => row[column] ?? []))].sort();
  return {
    ...ids,
    feed: first.feed,
    day: first.day,
    started: iso(first.at),
    ended: iso(last.at),
    seconds: (last.at - first.at) / 1000,
    requests: hits.length,
    served: served.length,
    searches: count('search'),
    landings: count('landing'),
    views: count('view'),
    downloads: count('download'),
    databases: distinct('database_name'),
    items: distinct('item_id'),
  };
}

/**
 * The tables and outcomes of `events`, with plain labels for ids. `logins` are those of the audit files. `note` hears of
 * each hard situation met.
 */
export function reference(events, { timezone, feeds }, logins = [], note = () => {}) {
  const clock = clockOf(timezone);
  const outcomes = { asset: 0, bot: 0, excluded: 0 };
  const hits = [];
  for (const event of events.toSorted((a, b) => a.at - b.at || b.bytes - a.bytes)) {
    const { feed, page, method, status, at } = event;
    const dropped = droppedAs(event, feeds[feed]);
    const success = ['GET', 'POST'].includes(method) && [200, 206, 304].includes(status) && !page.row.via_login;
    if (dropped) outcomes[dropped]++;
    else hits.push({ ...event, ...clock(at), success, visitor: visitorOf(event, feeds[feed], logins, note) });
  }
  const judgedSessions = groups(hits, ({ feed, visitor }) => [feed, visitor]).flatMap((own) => {
    const { duplicates, sessions } = feeds[own[0].feed];
    const kept = keptOf(own, duplicates, note).sort((a, b) => a.at - b.at);
    return sessionsOf(kept, sessions, clock, note).map((each) => judged(each, note));
  });
  addPeaks(judgedSessions.flat());
  const idsOf = ([{ feed, visitor, at }]) => ({
    session_id: `${feed} ${visitor.name} ${iso(at)}`,
    visitor: visitor.name,
    visitor_kind: visitor.kind,
  });
  const requests = judgedSessions.flatMap((session) => session.map((hit) => requestRow(hit, idsOf(session))));
  const sessions = judgedSessions.map((session) => sessionRow(session, idsOf(session)));
  return {
    requests,
    sessions,
    outcomes: { ...outcomes, duplicate: hits.length - requests.length, kept: requests.length },
  };
}

/** Names each visitor and session after its first request, so that ids compare as partitions. */
export function relabelled({ requests, sessions }) {
  const sorted = requests.toSorted((a, b) => a.bytes - b.bytes);
  const labels = new Map();
  for (const { visitor, session_id, bytes } of sorted.toReversed()) labels.set(visitor, bytes).set(session_id, bytes);
  const relabel = (row) => ({ ...row, visitor: labels.get(row.visitor), session_id: labels.get(row.session_id) });
  return { requests: sorted.map(relabel), sessions: sessions.map(relabel).sort((a, b) => a.session_id - b.session_id) };
}
