import type { ReportData } from '../analysis/report-data.js';
import { sum } from '../base/numbers.js';
import { grouped } from '../text/counts.js';
import { findingsOf } from './findings.js';
import { type Content, html } from './html.js';
import { collectionsSection } from './sections/collections.js';
import { comparisonSection } from './sections/comparison.js';
import { costsSection } from './sections/costs.js';
import { dailySection, databasesSection } from './sections/databases.js';
import { groupsSection } from './sections/groups.js';
import { hoursSection, lengthsSection, searchesSection } from './sections/habits.js';
import { itemsSection } from './sections/items.js';
import { qualitySection } from './sections/quality.js';
import { titlesSection } from './sections/titles.js';
import { unbundlingSection } from './sections/unbundling.js';
import { style } from './style.js';
import { dayName, spanName } from './words.js';

function findingsSection(data: ReportData): Content {
  return html`<ul>${findingsOf(data).map((finding) => html`<li>${finding}</li>\n`)}</ul>`;
}

const SECTIONS: readonly (readonly [id: string, title: string, body: (data: ReportData) => Content])[] = [
  ['findings', 'Findings', findingsSection],
  ['databases', 'Databases, ranked', databasesSection],
  ['costs', 'Cost per proxied use', costsSection],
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
];

function tiles({ totals, databases, ownCollections }: ReportData): Content {
  const figures: [string, number][] = [
    ['Visitors', totals.visitors],
    ['Sessions', totals.sessions],
    databases.length > 0
      ? ['Database uses', sum(databases.map(({ uses }) => uses))]
      : ['Uses', ownCollections?.uses ?? 0],
    totals.queries === null ? ['Searches', totals.searches] : ['Queries', totals.queries],
  ];
  return html`<dl class="tiles">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${grouped(value)}</dd></div>`)}</dl>`;
}

/** Writes the report as one HTML page, which needs no network and runs no script. */
export function reportPage(data: ReportData): string {
  const { subject, quality, today } = data;
  const [first, last] = [quality.days[0], quality.days.at(-1)];
  const about = [
    first && last ? spanName(first, last) : 'No logs',
    subject.database,
    subject.members?.products.length && 'a product counts only where a URL or its session names it',
    subject.group && `${subject.group.attribute}: ${subject.group.value}`,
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
<main>
${SECTIONS.map(([id, title, body]) => html`<section id="${id}"><h2>${title}</h2>\n${body(data)}</section>\n`)}</main>
<footer><p>Made by Carrel on ${dayName(today)}, from access logs. A visitor is a signed-in reader, or else a proxy session or an address.
Carrel's own counts are not COUNTER reports.</p></footer>
</body>
</html>
`.markup;
}
