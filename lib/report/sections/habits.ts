import type { ReportData } from '../../analysis/report-data.js';
import type { TermRow } from '../../analysis/report-queries.js';
import { sum } from '../../base/numbers.js';
import { counted, grouped } from '../../text/counts.js';
import { figure } from '../charts/draw.js';
import { lengthsChart } from '../charts/lengths.js';
import { wordCloud } from '../charts/word-cloud.js';
import { type Content, html, nothing, type TableColumn, table } from '../html.js';
import { noUseText } from '../log-words.js';
import { percent } from '../words.js';

const TERMS_IN_A_TABLE = 10;

export function noSessions(data: ReportData): Content {
  if (data.subject.group) return nothing('This group has too few visitors to show it.');
  return nothing(
    noUseText(data) ?? html`No request was served in this period. Add its logs with <code>carrel ingest</code>.`,
  );
}

/** Names the places whose sessions or searches a section takes together, if there are two. */
const bothPlaces = ({ ownCollections, allDatabases }: ReportData): string =>
  ownCollections && allDatabases ? ", at the proxy and in the library's own collections" : '';

export function lengthsSection(data: ReportData): Content {
  const { lengths, subject, settings } = data;
  if (lengths.bands.length === 0) return noSessions(data);
  const hidden = lengths.sessions - sum(lengths.bands.map(({ sessions }) => sessions));
  return figure(
    (width) => lengthsChart(lengths, width),
    [
      `Shares of ${counted(lengths.sessions, 'session')}${bothPlaces(data)}. `,
      hidden > 0 &&
        `Not shown: ${counted(hidden, 'session')} (${percent(hidden, lengths.sessions)}), of lengths that fewer than ${settings.minGroup} visitors had. `,
      subject.database !== undefined &&
        "These are the sessions that reached what was chosen, but each length is the whole session's, with its time in other databases. ",
      "A length runs from a session's first request to its last. The time spent on the last page is not in the logs.",
    ],
  );
}

export function searchesSection(data: ReportData): Content {
  const { terms, totals, settings, daysToRebuild, subject } = data;
  const head = daysToRebuild === 0 ? 'Queries' : 'Searches';
  const rule = `A word is shown only if at least ${counted(settings.minGroup, 'visitor')} searched for it.`;
  if (terms.length === 0) {
    const none =
      (subject.database ?? subject.group) !== undefined
        ? 'The logs hold no search here.'
        : html`The logs hold no search. For a digital collection, set <code>search</code> in <code>carrel.yaml</code>.`;
    return nothing(
      totals.searches === 0
        ? none
        : `${rule} There is none here. Many platforms also keep the text of a search out of the log.`,
    );
  }
  const columns: TableColumn<TermRow>[] = [
    { head: 'Word', cell: ({ term }) => term },
    { head, cell: ({ searches }) => grouped(searches), kind: 'number' },
    { head: 'Visitors', cell: ({ visitors }) => grouped(visitors), kind: 'number' },
  ];
  const [top, next] = [terms.slice(0, TERMS_IN_A_TABLE), terms.slice(TERMS_IN_A_TABLE, 2 * TERMS_IN_A_TABLE)];
  return [
    figure(
      (width, isNarrow) => wordCloud(terms, width, isNarrow),
      `The larger a word, the more ${head.toLowerCase()} held it${bothPlaces(data)}. ${rule}`,
    ),
    html`<div class="pair">${table('The commonest words', columns, top)}${next.length > 0 && table('The next', columns, next)}</div>`,
  ];
}
