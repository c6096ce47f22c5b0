import type { ReportData } from '../../analysis/report-data.js';
import type { TermRow } from '../../analysis/report-queries.js';
import { counted, grouped } from '../../text/counts.js';
import { figure, swatch } from '../charts/draw.js';
import { heatMap } from '../charts/heat-map.js';
import { lengthsChart } from '../charts/lengths.js';
import { BLUES } from '../charts/palette.js';
import { wordCloud } from '../charts/word-cloud.js';
import { type Content, html, nothing, type TableColumn, table } from '../html.js';

const TERMS_IN_A_TABLE = 10;

function noSessions({ subject }: ReportData): Content {
  return nothing(
    subject.group
      ? 'This group has too few visitors to show it.'
      : html`No request was served in this period. Add its logs with <code>carrel ingest</code>.`,
  );
}

export function hoursSection(data: ReportData): Content {
  const { hours, timezone } = data;
  if (hours.length === 0) return noSessions(data);
  const most = Math.max(...hours.map(({ sessions }) => sessions));
  return figure(
    (width, isNarrow) => heatMap(hours, width, isNarrow),
    html`Sessions that were active in each hour of the week, in ${timezone.replaceAll('_', ' ')} time: <span class="key">from few ${BLUES.map(swatch)} to ${grouped(most)}.</span>`,
  );
}

export function lengthsSection(data: ReportData): Content {
  if (data.lengths.length === 0) return noSessions(data);
  return figure(
    (width) => lengthsChart(data.lengths, width),
    "From a session's first request to its last. The time spent on the last page is not in the logs.",
  );
}

export function searchesSection({ terms, totals, settings, daysToRebuild }: ReportData): Content {
  const head = daysToRebuild === 0 ? 'Queries' : 'Searches';
  const rule = `A word is shown only if at least ${counted(settings.minGroup, 'visitor')} searched for it.`;
  if (terms.length === 0) {
    const none = html`The logs hold no search. For a digital collection, set <code>search</code> in <code>carrel.yaml</code>.`;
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
      `The larger a word, the more ${head.toLowerCase()} held it. ${rule}`,
    ),
    html`<div class="pair">${table('The commonest words', columns, top)}${next.length > 0 && table('The next', columns, next)}</div>`,
  ];
}
