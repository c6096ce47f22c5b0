import type { ComparedDatabase, ComparedMonth } from '../../analysis/comparison.js';
import { WELL_LOGGED } from '../../analysis/enough.js';
import type { ReportData } from '../../analysis/report-data.js';
import { monthRuns } from '../../base/month-runs.js';
import { counted, grouped } from '../../text/counts.js';
import { type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { monthsName } from '../trend-words.js';
import { listed, monthName, percent } from '../words.js';

/** The sentences of a month's caveat that are about the vendor's report. The table's own cells say the rest. */
const ABOUT_REPORT = /The vendor's (?:report leaves out|count for the month)[^.]*\.(?: Load [^.]*\.)?/g;

const known = (count: number | null): string => (count === null ? 'unknown' : grouped(count));

function monthsText(compared: readonly ComparedMonth[]): string {
  const months = compared.map(({ month }) => month);
  return monthRuns(months).length > 3 ? `${counted(months.length, 'month')}, with gaps` : monthsName(months);
}

function nameCell({ name, months, uses, vendorUses, days, loggedDays }: ComparedDatabase): Content {
  const ofReport = months.flatMap(
    ({ month, caveat }) =>
      caveat?.match(ABOUT_REPORT)?.map((each) => each.replace('the month', monthName(month))) ?? [],
  );
  const remarks = [
    uses === null && 'No month has both logs and a report.',
    uses !== null && loggedDays < days && `The logs have ${grouped(loggedDays)} of these ${grouped(days)} days.`,
    uses === 0 && vendorUses > 0 && 'The logs show no use under this name, which may mean that Carrel cannot count it.',
    ...new Set(ofReport),
  ].filter(Boolean);
  return html`${name}<small>${monthsText(months)}</small>${remarks.length > 0 && html`<small>${remarks.join(' ')}</small>`}`;
}

function shareCell({ share, months, uses }: ComparedDatabase): Content {
  const text = share !== null ? html`<strong>${percent(share)}</strong>` : uses === null ? 'unknown' : '–';
  return [text, months.some(({ flag }) => flag) && html`<small><span class="partial">flagged</span></small>`];
}

const DATABASES: readonly TableColumn<ComparedDatabase>[] = [
  { head: 'Database, and the months compared', cell: nameCell },
  { head: 'Uses through the proxy', cell: ({ uses }) => known(uses), kind: 'number' },
  { head: 'Uses that the vendor reports', cell: ({ vendorUses }) => grouped(vendorUses), kind: 'number' },
  { head: "The proxy's share", cell: shareCell, kind: 'number' },
];

function flaggedItem({ database_name, month, uses, vendor_uses, proxy_share, caveat }: ComparedMonth): Content {
  const share = proxy_share === null ? '' : ` (${percent(proxy_share)})`;
  const why = caveat?.replace(/\b\d{4}-\d\d\b/g, monthName);
  return html`<li><strong>${database_name}, ${monthName(month)}:</strong> ${known(uses)} through the proxy, and ${known(vendor_uses)} by the vendor's count${share}. ${why}</li>\n`;
}

export function comparisonSection({ comparison, subject, costs }: ReportData): Content {
  if (!comparison) {
    return nothing(
      html`A proxy sees only some of the use. To see how much, load vendors' COUNTER reports with <code>carrel load counter FILE</code>, or fetch them with <code>carrel sushi</code>.`,
    );
  }
  const { databases, unreported, flagged } = comparison;
  const products = subject.members?.products ?? [];
  return [
    databases.length > 0
      ? html`<div class="compared">${table("Our count and the vendor's", DATABASES, databases)}</div>`
      : nothing(
          html`There is no vendor's count to compare here. <code>carrel status</code> shows each vendor's months.`,
        ),
    flagged.length > 0 &&
      html`<h3>Flagged months: check these before you rely on either count</h3><ul>${flagged.map(flaggedItem)}</ul>`,
    note([
      unreported.length > 0 && `For want of a report, the vendor's count is unknown for ${listed(unreported, 8)}. `,
      costs?.some((row) => row.vendor_uses !== null && row.vendor_coverage === null) &&
        "A vendor's total that was typed with a subscription counts only under its cost. ",
      products.length > 0 && `Only whole platforms are compared, and so not ${listed(products)}. `,
      databases.length > 0 && [
        "The vendor's uses are COUNTER's unique item requests. Only they include readers who bypass the proxy. ",
        `A month with logs for under ${percent(WELL_LOGGED)} of its days is left out, unless the database has no better one. `,
        (subject.from ?? subject.to) !== undefined &&
          'Vendors count by the month, so each month that the period touches counts in full. ',
        subject.group && 'Vendors know no patron groups, so these figures are for all readers.',
      ],
    ]),
  ];
}
