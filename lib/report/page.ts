import type { ReportData } from '../analysis/report-data.js';
import { valuesByAttribute } from '../analysis/scope.js';
import { grouped } from '../text/counts.js';
import { findingsOf } from './findings.js';
import { type Content, html } from './html.js';
import { collectionsSection } from './sections/collections.js';
import { comparisonSection } from './sections/comparison.js';
import { costsSection } from './sections/costs.js';
import { dailySection } from './sections/daily.js';
import { databasesSection } from './sections/databases.js';
import { glossarySection } from './sections/glossary.js';
import { groupsSection } from './sections/groups.js';
import { lengthsSection, searchesSection } from './sections/habits.js';
import { hoursSection } from './sections/hours.js';
import { itemsSection } from './sections/items.js';
import { monthsSection } from './sections/months.js';
import { qualitySection } from './sections/quality.js';
import { reviewSection } from './sections/review.js';
import { titlesSection } from './sections/titles.js';
import { unbundlingSection } from './sections/unbundling.js';
import { style } from './style.js';
import { dayName, spanName } from './words.js';

function findingsSection(data: ReportData): Content {
  return html`<ul>${findingsOf(data).map((finding) => html`<li>${finding}</li>\n`)}</ul>`;
}

const SECTIONS: readonly (readonly [id: string, title: string, body: (data: ReportData) => Content])[] = [
  ['review', 'Subscriptions to review', reviewSection],
  ['findings', 'Findings', findingsSection],
  ['databases', 'Databases, ranked', databasesSection],
  ['months', 'Month by month', monthsSection],
  ['costs', 'Cost per use', costsSection],
  ['comparison', "The vendor's count beside ours", comparisonSection],
  ['unbundling', 'Packages, or their journals one by one', unbundlingSection],
  ['titles', 'Journals and books', titlesSection],
  ['daily', 'Daily use by database', dailySection],
  ['hours', 'Use by weekday and hour', hoursSection],
  ['searches', 'What readers searched for', searchesSection],
  ['groups', 'Patron groups', groupsSection],
  ['lengths', 'Session lengths', lengthsSection],
  ['crossings', 'Collection crossings', collectionsSection],
  ['items', 'Top items', itemsSection],
  ['quality', 'Data quality', qualitySection],
  ['glossary', 'What the words mean', glossarySection],
];

/** The four figures are of one population: the databases, or else the library's own collections. */
function tiles({ allDatabases, ownCollections, subject, logs }: ReportData): Content {
  const isUnused =
    subject.database !== undefined && !subject.group && logs.proxy.length > 0 && !subject.members?.products.length;
  const none = { visitors: 0, sessions: 0, uses: 0, queries: 0, searches: 0 };
  const counts = allDatabases ?? ownCollections ?? (isUnused ? none : undefined);
  if (!counts) return false;
  const place = counts === ownCollections ? 'Collection' : 'Database';
  const figures: [string, number][] = [
    ['visitors', counts.visitors],
    ['sessions', counts.sessions],
    ['uses', counts.uses],
    counts.queries === null ? ['searches', counts.searches] : ['queries', counts.queries],
  ];
  return html`<dl class="tiles">${figures.map(([name, value]) => html`<div><dt>${place} ${name}</dt><dd>${grouped(value)}</dd></div>`)}</dl>`;
}

/** Writes the report as one HTML page, which needs no network and runs no script. */
export function reportPage(data: ReportData): string {
  const { subject, quality, today } = data;
  const [first, last] = [quality.days[0], quality.days.at(-1)];
  const about = [
    first && last ? spanName(first, last) : 'No logs',
    subject.database,
    subject.members?.products.length && 'a product counts only where a URL or its session names it',
    ...[...valuesByAttribute(subject.group)].map(([attribute, values]) => `${attribute}: ${values.join(' or ')}`),
  ]
    .filter(Boolean)
    .join(' · ');
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Library use: ${about}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<header><h1>Use of the library's online resources</h1><p>${about}</p>${tiles(data)}</header>
<nav aria-label="Contents"><ol>${SECTIONS.map(([id, title]) => html`<li><a href="#${id}">${title}</a></li>`)}</ol></nav>
<main>
${SECTIONS.map(([id, title, body]) => html`<section id="${id}"><h2>${title}</h2>\n${body(data)}</section>\n`)}</main>
<footer><p>Made by Carrel on ${dayName(today)}, from access logs. Carrel's own counts are not COUNTER reports.</p></footer>
</body>
</html>
`.markup;
}
