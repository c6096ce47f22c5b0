import type { UnnamedDomain } from '../../analysis/discovery.js';
import type { FeedDays } from '../../analysis/quality.js';
import type { ReportData } from '../../analysis/report-data.js';
import { counted, grouped } from '../../text/counts.js';
import { barred, type Content, html, note, type TableColumn, table } from '../html.js';
import { daysName } from '../log-words.js';
import { percent } from '../words.js';

const OUTCOMES = [
  ['kept', 'Kept', 'Requests, of which the served ones are counted above'],
  ['asset', 'Asset', 'Images, scripts and styles'],
  ['duplicate', 'Duplicate', 'Double clicks and reloads'],
  ['bot', 'Bot', 'Crawlers and scripts'],
  ['excluded', 'Excluded', 'Left out by the settings, or erased'],
  ['malformed', 'Malformed', 'Lines that could not be read'],
] as const;

function outcomesTable({ quality: { outcomes, isWholeLake } }: ReportData): Content {
  const columns: TableColumn<(typeof OUTCOMES)[number]>[] = [
    { head: 'Outcome', cell: ([, name]) => name },
    {
      head: 'Lines',
      cell: ([key]) => barred(grouped(outcomes[key]), outcomes[key], outcomes.lines),
      kind: 'number bar',
    },
    { head: 'Share', cell: ([key]) => percent(outcomes[key], outcomes.lines), kind: 'number' },
    { head: 'Which are', cell: ([, , meaning]) => meaning, kind: 'aside' },
  ];
  return [
    table(`What became of ${counted(outcomes.lines, 'log line')}`, columns, OUTCOMES),
    !isWholeLake &&
      outcomes.malformed > 0 &&
      note('Malformed lines have no date, so those of all periods are counted.'),
  ];
}

function feedLine({ feed, missing, low }: FeedDays, days: number): Content {
  const gaps =
    missing.length === 0
      ? 'no day is missing'
      : `${grouped(missing.length)} of ${counted(days, 'day')} are missing (${daysName(missing)})`;
  return html`<li><strong>${feed}</strong>: ${gaps}.${low.length > 0 && ` Far below the usual volume: ${daysName(low.map(({ day }) => day))}.`}</li>`;
}

function namingPart({ naming: { requests, named, unnamed }, subject }: ReportData): Content {
  if (requests === 0) return html`<p>No request went to a vendor.</p>`;
  const columns: TableColumn<UnnamedDomain>[] = [
    { head: 'Domain', cell: ({ domain }) => domain },
    { head: 'Requests', cell: (row) => grouped(row.requests), kind: 'number' },
    { head: 'Share', cell: (row) => percent(row.requests, requests), kind: 'number' },
  ];
  return [
    html`<p>${percent(requests - named, requests)} of the served requests to vendors have no database: ${grouped(requests - named)} of ${grouped(requests)}.</p>`,
    unnamed.length > 0 &&
      subject.database === undefined &&
      !subject.group &&
      table('The busiest domains without a database', columns, unnamed.slice(0, 5)),
  ];
}

function rebuildPart({ quality: { daysToRebuild } }: ReportData): Content {
  return (
    daysToRebuild > 0 && [
      html`<h3>Days that await a rebuild</h3>`,
      html`<p>An older version of Carrel counted ${counted(daysToRebuild, 'day')} of this period. It missed some downloads,
took some refusals for downloads, knew the product of fewer requests, and did not count queries or denials. The figures
may change once <code>carrel rebuild</code> has run. A stack does that by itself within a day.</p>`,
    ]
  );
}

export function qualitySection(data: ReportData): Content {
  const { quality, subject } = data;
  return [
    (subject.database ?? subject.group) !== undefined &&
      note('This section is about all the logs of the period, whatever their database or group.'),
    outcomesTable(data),
    html`<h3>Missing days</h3>`,
    quality.feeds.length === 0
      ? html`<p>There are no logs yet.</p>`
      : html`<ul>${quality.feeds.map((feed) => feedLine(feed, quality.days.length))}</ul>`,
    quality.unreadFiles > 0 &&
      html`<p>${counted(quality.unreadFiles, 'file')} failed or had not yet been read: see <code>carrel status</code>.</p>`,
    rebuildPart(data),
    html`<h3>Traffic with no database</h3>`,
    namingPart(data),
  ];
}
