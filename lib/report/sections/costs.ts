import type { Cost } from '../../analysis/costs.js';
import type { ReportData } from '../../analysis/report-data.js';
import { type Verdict, verdictOf } from '../../analysis/review.js';
import { grouped } from '../../text/counts.js';
import { type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { money, percent, spanName } from '../words.js';

/** The sentences of a caveat that the section says in a column, a caption or its note, and not beside each name. */
const SAID_ELSEWHERE =
  /(?:The (?:logs|vendor's reports) cover \d|An index has no full text|An older Carrel built[^.]*\. Run)[^.]*\./g;

const caveatOf = ({ caveat }: Cost): string => (caveat ?? '').replace(SAID_ELSEWHERE, '').trim();

function nameCell(row: Cost, usual: Cost): Content {
  const remarks = [
    row.databases > 1 && `package of ${row.databases}`,
    (row.first_day !== usual.first_day || row.last_day !== usual.last_day) && spanName(row.first_day, row.last_day, 3),
    row.uses > 0 && row.sharesWith?.length && `counts uses that also count for ${row.sharesWith.join(', ')}`,
  ].filter(Boolean);
  const caveat = caveatOf(row);
  return [
    row.database_name,
    remarks.length > 0 && html`<small>${remarks.join('; ')}</small>`,
    caveat && html`<small>${caveat}</small>`,
  ];
}

const isProjected = (row: Cost): boolean => row.coverage < 1 && row.projected_cost_per_use !== null;

const isPartlyReported = ({ vendor_coverage }: Cost): boolean => (vendor_coverage ?? 1) < 1;

function vendorCell(row: Cost, price: (value: number | null) => string): Content {
  const projected = row.projected_cost_per_vendor_use;
  return [
    price(row.cost_per_vendor_use),
    isPartlyReported(row) && [
      html`<small><span class="partial">${percent(row.vendor_coverage ?? 0)} of months</span></small>`,
      projected !== null && html`<small>${price(projected)} projected</small>`,
    ],
  ];
}

function yearPart(year: number, rows: readonly [Cost, ...Cost[]]): Content {
  const periods = rows.map((row) => ({
    row,
    like: rows.filter(({ first_day, last_day }) => first_day === row.first_day && last_day === row.last_day).length,
  }));
  const usual = periods.sort((a, b) => b.like - a.like)[0]?.row ?? rows[0];
  const price = (value: number | null): string => (value === null ? '–' : money(value, usual.currency, 2));
  const name: TableColumn<Cost> = { head: 'Subscription', cell: (row) => nameCell(row, usual) };
  const cost: TableColumn<Cost> = { head: 'Cost', cell: (row) => money(row.cost, row.currency), kind: 'number' };
  const coverage: TableColumn<Cost> = {
    head: 'Logs cover',
    cell: (row) => (row.coverage < 1 ? html`<span class="partial">${percent(row.coverage)}, partial</span>` : 'all'),
    kind: 'number',
  };
  const judged = (verdict: Verdict): Cost[] => rows.filter((row) => verdictOf(row) === verdict);
  const [used, unused] = [judged('used'), judged('unused')];
  const visited = judged('visited').sort(
    (a, b) => (a.cost_per_query ?? Number.MAX_VALUE) - (b.cost_per_query ?? Number.MAX_VALUE),
  );
  // These are in the order of their names, so that their places suggest no rank.
  const unmeasurable = judged('unmeasurable').sort((a, b) => a.database_name.localeCompare(b.database_name, 'en'));
  const ifAny = (
    column: TableColumn<Cost>,
    test: (row: Cost) => boolean,
    among: readonly Cost[] = rows,
  ): TableColumn<Cost>[] => (among.some(test) ? [column] : []);
  const byVendor = ifAny(
    { head: 'Per use that the vendor reports', cell: (row) => vendorCell(row, price), kind: 'number minor' },
    (row) => row.cost_per_vendor_use !== null || isPartlyReported(row),
  );
  const columns: TableColumn<Cost>[] = [
    name,
    { ...cost, kind: 'number minor' },
    { head: 'Uses', cell: ({ uses }) => grouped(uses), kind: 'number' },
    { head: 'Cost per proxied use', cell: (row) => html`<strong>${price(row.cost_per_use)}</strong>`, kind: 'number' },
    ...ifAny(
      { head: 'Without bulk downloads', cell: (row) => price(row.cost_per_use_without_bulk), kind: 'number minor' },
      (row) => row.uses_without_bulk < row.uses,
      used,
    ),
    ...ifAny(
      {
        head: 'Projected for the whole period (an estimate)',
        cell: (row) => (isProjected(row) ? price(row.projected_cost_per_use) : '–'),
        kind: 'number minor',
      },
      isProjected,
      used,
    ),
    ...byVendor,
    coverage,
  ];
  const trafficColumns: TableColumn<Cost>[] = [
    { head: 'Queries', cell: ({ queries }) => (queries === null ? 'not counted' : grouped(queries)), kind: 'number' },
    { head: 'Cost per query', cell: (row) => html`<strong>${price(row.cost_per_query)}</strong>`, kind: 'number' },
    { head: 'Requests', cell: ({ served }) => grouped(served), kind: 'number minor' },
  ];
  const counted: TableColumn<Cost> = {
    head: 'Uses',
    cell: ({ uses }) => (uses > 0 ? `at least ${grouped(uses)}` : 'unknown'),
    kind: 'number',
  };
  return [
    html`<h3>Fiscal year ${year}, paid for ${spanName(usual.first_day, usual.last_day)}</h3>`,
    used.length > 0 && table('Subscriptions, the cheapest per use first', columns, used),
    unused.length > 0 &&
      table('Unused subscriptions: nothing was served through the proxy', [name, cost, ...byVendor, coverage], unused),
    visited.length > 0 &&
      table(
        'Visited, with no full text that the logs can show, as is usual for an index',
        [name, { ...cost, kind: 'number minor' }, ...trafficColumns, ...byVendor, coverage],
        visited,
      ),
    unmeasurable.length > 0 &&
      table(
        'Not counted: Carrel cannot tell how much these were used',
        [name, cost, counted, ...byVendor],
        unmeasurable,
      ),
  ];
}

export function costsSection({ costs, subject }: ReportData): Content {
  if (!costs)
    return nothing(
      html`Load what you pay with <code>carrel load subscriptions FILE</code>, to see each subscription's cost per proxied use.`,
    );
  if (costs.length === 0)
    return nothing(
      html`No subscription that is loaded has logs here. Add its year with <code>carrel load subscriptions FILE</code>.`,
    );
  const years = [...new Set(costs.map(({ year }) => year))];
  return [
    years.map((year) => yearPart(year, costs.filter((row) => row.year === year) as [Cost, ...Cost[]])),
    note([
      "Costs are per proxied use: readers who reach a vendor without the proxy are not in the logs, so check the vendor's own count before you cancel. ",
      costs.some(({ coverage }) => coverage < 1) &&
        'Where the logs cover part of a period, the whole cost is set against that part of the use, so the true figure is lower. ',
      costs.some(isPartlyReported) &&
        "Where a vendor's reports cover only some of the months, the whole cost is set against those, and the projected figure is an estimate for them all. ",
      costs.some((row) => isProjected(row) || isPartlyReported(row)) &&
        'A projection takes every day to be like the covered ones, which term and vacation are not. ',
      costs.some(({ caveat }) => caveat?.includes('An older Carrel built')) &&
        html`An older Carrel built some of these days. Run <code>carrel rebuild</code> to count queries, and to find use that it missed. `,
      (subject.from ?? subject.to ?? subject.group) !== undefined &&
        "These figures are for all readers and for each subscription's whole period.",
    ]),
  ];
}
