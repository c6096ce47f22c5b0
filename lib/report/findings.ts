import type { Cost } from '../analysis/costs.js';
import type { ReportData } from '../analysis/report-data.js';
import { type Verdict, verdictOf } from '../analysis/review.js';
import { sum } from '../base/numbers.js';
import { counted, grouped } from '../text/counts.js';
import { trendOf } from './trend.js';
import { hourName, listed, money, percent, WEEKDAYS } from './words.js';

type Finding = (data: ReportData) => string | undefined;

const overall: Finding = ({ totals, databases }) => {
  if (totals.sessions === 0) return 'No use was logged in this period.';
  const used = databases.filter((each) => each.uses > 0);
  const uses = sum(used.map((each) => each.uses));
  const start = `${counted(totals.visitors, 'visitor')} came in ${counted(totals.sessions, 'session')}`;
  return used.length === 0
    ? `${start}.`
    : `${start}, and viewed or downloaded ${counted(uses, 'item')} in ${counted(used.length, 'database')}.`;
};

const leaders: Finding = ({ databases }) => {
  const [first, ...others] = databases.filter(({ uses }) => uses > 0);
  if (!first || others.length === 0) return undefined;
  const share = percent(first.uses, sum(databases.map(({ uses }) => uses)));
  return `${first.name} was used most, with ${share} of those uses. Next came ${listed(others.slice(0, 2).map(({ name }) => name))}.`;
};

const mover: Finding = (data) => {
  // Databases with bulk downloads are left out, since those make a rise that says nothing of demand.
  const steady = data.databases.slice(0, 10).filter(({ name }) => !data.bulk.some((row) => row.name === name));
  const [top] = steady
    .map((each) => ({ name: each.name, change: trendOf(each, data)?.change ?? 0 }))
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  if (!top || Math.abs(top.change) < 0.2) return undefined;
  return `Use of ${top.name} ${top.change > 0 ? 'rose' : 'fell'} by ${percent(Math.abs(top.change))} from the first half of the period to the second.`;
};

/** The subscriptions of the latest year that have this verdict. */
const latest = ({ costs = [] }: ReportData, verdict: Verdict): Cost[] =>
  costs.filter((row) => row.year === costs[0]?.year && verdictOf(row) === verdict);

const prices: Finding = (data) => {
  const used = latest(data, 'used');
  const [cheapest, dearest] = [used[0], used.at(-1)];
  if (!cheapest || !dearest) return undefined;
  const [low, high] = [cheapest, dearest].map((row) => money(row.cost_per_use ?? 0, row.currency, 2));
  const range =
    cheapest === dearest
      ? `${cheapest.database_name} cost ${low} per proxied use`
      : `the cost per proxied use ran from ${low} for ${cheapest.database_name} to ${high} for ${dearest.database_name}`;
  const partial = [...new Set([cheapest, dearest])]
    .filter(({ coverage }) => coverage < 1)
    .map((row) => row.database_name);
  const caveat =
    partial.length > 0
      ? ` The logs cover only part of the period paid for ${listed(partial)}, so the true cost per use is lower.`
      : '';
  return `In fiscal year ${cheapest.year}, ${range}.${caveat}`;
};

const unused: Finding = (data) => {
  const rows = latest(data, 'unused');
  const [first] = rows;
  if (!first) return undefined;
  const days = rows.some(({ coverage }) => coverage < 1) ? ' on the days that were logged' : '';
  const cost = money(sum(rows.map((row) => row.cost)), first.currency);
  const older = rows.some(({ queries }) => queries === null)
    ? ' An older Carrel built some of those days and may have missed use, so run carrel rebuild before you rely on this.'
    : '';
  return `${counted(rows.length, 'subscription')}, costing ${cost}, had no proxied use${days}: ${listed(rows.map((row) => row.database_name))}.${older}`;
};

const visitedOnly: Finding = (data) => {
  const names = latest(data, 'visited').map((row) => row.database_name);
  return names.length === 0
    ? undefined
    : `Readers visited ${listed(names)}, but the logs show no full text there, so judge by the cost per query.`;
};

const unmeasurable: Finding = (data) => {
  const names = latest(data, 'unmeasurable').map((row) => row.database_name);
  return names.length === 0
    ? undefined
    : `The logs cannot show how much use was made of ${listed(names.sort())}. Ask the vendor for its count before you decide.`;
};

const bulk: Finding = ({ bulk: rows, settings }) =>
  rows.length === 0
    ? undefined
    : `${counted(sum(rows.map(({ downloads }) => downloads)), 'download')} from ${listed(rows.map(({ name }) => name))} were made in bulk: ` +
      `more than ${grouped(settings.bulkDownloads)} by one visitor in a day or a session.`;

const largestGroups: Finding = ({ groups = [], subject }) => {
  const totals = groups.filter(
    ({ database_name, value, attribute }) =>
      database_name === null && value !== null && value !== '(unmatched)' && attribute !== subject.group?.attribute,
  );
  const firsts = totals.filter((row, at) => totals[at - 1]?.attribute !== row.attribute).slice(0, 3);
  const sentences = firsts.map(
    ({ attribute, value, sessions }) => `By ${attribute}, ${value} had the most sessions: ${grouped(sessions)}.`,
  );
  return sentences.join(' ') || undefined;
};

const habits: Finding = ({ hours, totals, subject }) => {
  const [busiest] = hours.toSorted((a, b) => b.sessions - a.sessions);
  if (!busiest) return undefined;
  const away =
    totals.located > 0 && !subject.group
      ? `, and ${percent(totals.off_campus, totals.located)} of sessions were off campus`
      : '';
  return `The busiest hour of the week began at ${hourName(busiest.hour)} on ${WEEKDAYS[busiest.weekday - 1]}s${away}.`;
};

const ownCollections: Finding = ({ ownCollections: own, crossings }) => {
  if (!own) return undefined;
  const row = crossings.find(({ dimension }) => dimension === 'collection');
  const crossed = row
    ? ` Of the sessions with several items, ${percent(row.crossed, row.sessions)} crossed between collections.`
    : '';
  return `The library's own collections had ${counted(own.uses, 'use')} in ${counted(own.sessions, 'session')}.${crossed}`;
};

const gaps: Finding = ({ quality: { days, logged } }) =>
  logged.length < days.length
    ? `The logs cover ${grouped(logged.length)} of the period's ${counted(days.length, 'day')}. Use on the other days is not counted.`
    : undefined;

const hidden: Finding = ({ subject, settings, costs }) =>
  subject.group &&
  `To protect readers, each database, day or hour with fewer than ${counted(settings.minGroup, 'visitor')} of this group is left out, ` +
    `so a blank need not mean no use.${costs?.length ? ' Costs are for all readers.' : ''}`;

/** What the numbers say, in plain sentences. */
export function findingsOf(data: ReportData): string[] {
  return [
    overall,
    hidden,
    gaps,
    leaders,
    mover,
    prices,
    unused,
    visitedOnly,
    unmeasurable,
    bulk,
    largestGroups,
    habits,
    ownCollections,
  ].flatMap((finding) => finding(data) ?? []);
}
