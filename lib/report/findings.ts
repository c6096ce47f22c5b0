import type { ReportData } from '../analysis/report-data.js';
import { trendOf } from '../analysis/trend.js';
import { busiestHour, hoursOfWeek } from '../analysis/week.js';
import { sum } from '../base/numbers.js';
import { counted, grouped } from '../text/counts.js';
import { daysName, gapsText, mainLogs, noUseText } from './log-words.js';
import { trendText } from './trend-words.js';
import { averageText, hourName, listed, percent, WEEKDAYS } from './words.js';

type Finding = (data: ReportData) => string | undefined;

const overall: Finding = ({ totals, allDatabases: all, ownCollections, databases, subject }) => {
  if (totals.sessions === 0) return subject.database === undefined ? 'No use was logged in this period.' : undefined;
  if (!all) {
    const came = `${counted(totals.visitors, 'visitor')} came in ${counted(totals.sessions, 'session')}`;
    if (subject.group) return `${came}, but too few of them reached a database for that use to be shown.`;
    return ownCollections ? undefined : `${came}, and reached no database that Carrel knows.`;
  }
  const used = databases.filter(({ uses }) => uses > 0).length;
  const where = used > 0 && !subject.group ? ` of ${counted(used, 'database')}` : '';
  return `${counted(all.visitors, 'visitor')} reached a database, in ${counted(all.sessions, 'session')}, and made ${counted(all.uses, 'use')}${where}.`;
};

const leaders: Finding = ({ databases, allDatabases }) => {
  const [first, ...others] = databases.filter(({ uses }) => uses > 0);
  if (!first || !allDatabases || others.length === 0) return undefined;
  // A database that a report on a group hides could have had more uses than the first that it shows.
  const isSure = allDatabases.uses - sum(databases.map(({ uses }) => uses)) <= first.uses;
  const share = `${percent(first.uses, allDatabases.uses)} of the databases' uses`;
  return `${first.name} was used most${isSure ? '' : ' of those shown'}, with ${share}. Next came ${listed(others.slice(0, 2).map(({ name }) => name))}.`;
};

const change: Finding = ({ allDatabases, quality }) => {
  const trend = allDatabases && trendOf(allDatabases.months, { from: quality.days[0]?.slice(0, 7) });
  return trend && trendText(trend, "The databases' uses");
};

const mover: Finding = ({ databases, quality }) => {
  // A change that bulk downloads made says nothing of demand.
  const [top] = databases
    .slice(0, 10)
    .flatMap(({ name, months }) => {
      const trend = trendOf(months, { from: quality.days[0]?.slice(0, 7) });
      return trend && !trend.isFromBulk ? { name, trend, size: Math.abs(trend.change ?? 0) } : [];
    })
    .sort((a, b) => b.size - a.size);
  return top && top.size >= 0.2 && databases.length > 1 ? trendText(top.trend, `Uses of ${top.name}`) : undefined;
};

const bulk: Finding = ({ bulk: rows, settings, allDatabases, daysToRebuild }) => {
  if (rows.length === 0) return undefined;
  const names = listed(rows.map(({ name }) => name));
  const rule = `more than ${counted(settings.bulkDownloads, 'download')} from one database in a day or a session`;
  const days = [...(allDatabases?.bulkByDay ?? [])].sort(([a], [b]) => a.localeCompare(b));
  // Only a rebuilt day says which of its uses were in bulk.
  if (days.length === 0 || daysToRebuild > 0)
    return `${counted(sum(rows.map(({ downloads }) => downloads)), 'download')} from ${names} were made in bulk, by visitors with ${rule}.`;
  const uses = counted(sum(days.map(([, count]) => count)), 'use');
  const when = daysName(
    days.map(([day]) => day),
    3,
  );
  return `${uses} of ${names} were in bulk (${when}): each was by a visitor with ${rule}.`;
};

const largestGroups: Finding = ({ groups = [], subject }) => {
  const totals = groups.filter(
    ({ database_name, value, attribute }) =>
      database_name === null &&
      value !== null &&
      value !== '(unmatched)' &&
      !subject.group?.some((chosen) => chosen.attribute === attribute),
  );
  const firsts = totals.filter((row, at) => totals[at - 1]?.attribute !== row.attribute).slice(0, 3);
  const sentences = firsts.map(
    ({ attribute, value, sessions }) =>
      `By ${attribute}, ${value} had the most sessions in the databases: ${grouped(sessions)}.`,
  );
  return sentences.join(' ') || undefined;
};

const habits: Finding = (data) => {
  const days = mainLogs(data);
  const isOwn = days === data.logs.own;
  const busiest = busiestHour(
    hoursOfWeek(
      data.hours.filter(({ is_own }) => is_own === isOwn),
      days,
    ),
  );
  if (!busiest || data.subject.group) return undefined;
  const weekday = `${WEEKDAYS[busiest.weekday - 1]}s`;
  return `The busiest hour of the week${isOwn ? '' : ' at the proxy'} began at ${hourName(busiest.hour)} on ${weekday}, with ${averageText(busiest.average ?? 0)} sessions on average over ${busiest.days} logged ${weekday}.`;
};

const away: Finding = ({ totals: { located, off_campus }, subject, allDatabases, ownCollections }) => {
  if (located === 0 || subject.group) return undefined;
  const where = allDatabases && ownCollections ? ", at the proxy and in the library's own collections together," : ',';
  return `Of the ${counted(located, 'session')} whose place is known${where} ${percent(off_campus, located)} were off campus.`;
};

const ownCollections: Finding = ({ ownCollections: own, allDatabases, crossings }) => {
  if (!own) return undefined;
  const row = crossings.find(({ dimension }) => dimension === 'collection');
  const crossed = row
    ? ` Of the sessions with several items, ${percent(row.crossed, row.sessions)} crossed between collections.`
    : '';
  return `${allDatabases ? 'Apart from the databases, the' : 'The'} library's own collections had ${counted(own.uses, 'use')}, by ${counted(own.visitors, 'visitor')} in ${counted(own.sessions, 'session')}.${crossed}`;
};

const hidden: Finding = ({ subject, settings }) =>
  subject.group &&
  `To protect readers, each database, day or hour with fewer than ${counted(settings.minGroup, 'visitor')} of this group is left out, ` +
    'so a blank need not mean no use. Totals and shares still count what is left out.';

/** What the numbers say, in plain sentences. Each is about one population, which it names. */
export function findingsOf(data: ReportData): string[] {
  return [
    overall,
    noUseText,
    hidden,
    gapsText,
    leaders,
    change,
    mover,
    bulk,
    largestGroups,
    habits,
    away,
    ownCollections,
  ].flatMap((finding) => finding(data) ?? []);
}
