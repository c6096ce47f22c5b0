import { isTooUnpriced, TOO_UNPRICED } from '../../analysis/enough.js';
import type { ReportData } from '../../analysis/report-data.js';
import type { KeptTitle, Unbundling } from '../../analysis/unbundling.js';
import { counted, grouped } from '../../text/counts.js';
import { type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { money, percent, shortened } from '../words.js';

const SOURCES = {
  vendor: "Uses are the vendor's, of content that needs a licence",
  proxy: 'Uses are those through the proxy',
  both: "Uses are the vendor's on some platforms, and the proxy's on others",
};

function tiles(row: Unbundling): Content {
  const { cost, cost_unbundled, titles, titles_to_keep, currency } = row;
  const saving = isTooUnpriced(row) ? null : row.saving;
  const amount = (value: number | null): string => (value === null ? 'unknown' : money(Math.abs(value), currency));
  // The estimates are for a year, so a period of another length must not stand beside them as it was paid.
  const yearly = cost_unbundled === null || row.saving === null ? cost : cost_unbundled + row.saving;
  const figures = [
    Math.abs(yearly - cost) < 1
      ? ['Cost as it is', amount(cost)]
      : [`Cost: ${amount(cost)}, scaled to a year`, amount(yearly)],
    [isTooUnpriced(row) ? 'Estimated cost of the priced titles' : 'Estimated cost unbundled', amount(cost_unbundled)],
    [saving !== null && saving < 0 ? 'Estimated extra cost' : 'Estimated saving', amount(saving)],
    ['Titles to keep', cost_unbundled === null ? 'unknown' : `${grouped(titles_to_keep)} of ${grouped(titles)}`],
  ];
  return html`<dl class="tiles">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

function summary(row: Unbundling): string {
  const { cost_unbundled, titles_to_keep, titles_to_borrow, titles_held_elsewhere, kept_share, uses, source } = row;
  const unadvised = row.titles - titles_to_keep - titles_to_borrow - titles_held_elsewhere;
  const isAdvised = cost_unbundled !== null;
  return [
    isAdvised &&
      `Keep ${counted(titles_to_keep, 'title')}` +
        (kept_share === null || uses === null ? '' : `, with ${percent(kept_share)} of its ${counted(uses, 'use')}`) +
        `, and borrow from ${grouped(titles_to_borrow)}.`,
    titles_held_elsewhere > 0 && `Another package holds ${counted(titles_held_elsewhere, 'title')}.`,
    unadvised > 0 && `There is no advice for ${counted(unadvised, 'title')}.`,
    row.unpriced_uses === 0 && isAdvised && 'No use is left out for want of a price.',
    source !== null &&
      `${SOURCES[source]}. The cost of loans rests on ${row.is_scaled ? 'part of a year, scaled up' : 'a whole year, unscaled'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function keptTable({ kept, titles_to_keep, currency }: Unbundling): Content {
  const columns: TableColumn<KeptTitle>[] = [
    {
      head: 'Title',
      cell: ({ title, issn }) => html`${shortened(title ?? '', 160)}<small>${issn && `ISSN ${issn}`}</small>`,
    },
    { head: 'Uses', cell: ({ uses }) => grouped(uses), kind: 'number' },
    { head: 'Price', cell: ({ price }) => money(price, currency), kind: 'number' },
    { head: 'Estimated cost of loans', cell: ({ loan_cost }) => money(loan_cost, currency), kind: 'number' },
  ];
  const caption =
    kept.length < titles_to_keep ? `The ${kept.length} most used of the titles to keep` : 'The titles to keep';
  return html`<div class="titles">${table(caption, columns, kept)}</div>`;
}

function subscriptionPart(row: Unbundling): Content {
  return [
    html`<h3>${row.subscription}, fiscal year ${row.year}</h3>`,
    tiles(row),
    html`<p>${summary(row)}</p>`,
    row.caveat && html`<p><span class="partial">Take care</span> ${row.caveat}</p>`,
    row.kept.length > 0 && keptTable(row),
  ];
}

export function unbundlingSection({ unbundling, subject, settings: { loans } }: ReportData): Content {
  if (!unbundling) {
    return nothing(
      html`To see whether a package costs less than its journals one by one, load their prices with <code>carrel load prices FILE</code>.`,
    );
  }
  const [first] = unbundling;
  if (!first)
    return nothing('No subscription here has a title with a price. A price counts only for its own fiscal year.');
  return [
    unbundling.map(subscriptionPart),
    note([
      'These are estimates. A title is kept if its price is no more than its loans would cost, and no other package holds its current issues. ',
      `They take ${Number((100 * loans.share).toPrecision(6))}% of uses to become loans, at ${money(loans.cost, first.currency, 2)} each. `,
      'They leave out perpetual access to back issues, articles that are free elsewhere, publishing fees that a package covers, price rises, and the wait for a loan. ',
      unbundling.some(isTooUnpriced) &&
        `The saving is unknown where ${percent(TOO_UNPRICED)} or more of the uses have no price. `,
      html`The view <code>title_value</code> has every title. `,
      (subject.from ?? subject.to ?? subject.group ?? subject.database) !== undefined &&
        'These figures are for all readers, and for the whole of each subscription and of its period.',
    ]),
  ];
}
