import type { Cost } from '../../analysis/costs.js';
import type { ReportData } from '../../analysis/report-data.js';
import {
  allIn,
  daysOf,
  projectedPerQuery,
  projectedPerUse,
  projectedWithoutBulk,
  type Review,
  type Verdict,
  verdictOf,
} from '../../analysis/review.js';
import type { Subject } from '../../analysis/scope.js';
import { grouped } from '../../text/counts.js';
import { type Content, html, note, type TableColumn, table } from '../html.js';
import { METRICS } from '../metrics.js';
import { ownCaveat } from '../review-words.js';
import { money, percent, spanName } from '../words.js';
import { beyondFilter, ignoredFilters, noCosts } from './cost-notes.js';

function nameCell(row: Cost, usual: Cost, subject: Subject): Content {
  const remarks = [
    row.databases > 1 && `package of ${row.databases}`,
    (row.first_day !== usual.first_day || row.last_day !== usual.last_day) && spanName(row.first_day, row.last_day, 3),
    row.uses > 0 && row.sharesWith?.length && `counts uses that also count for ${row.sharesWith.join(', ')}`,
  ].filter(Boolean);
  return [
    row.database_name,
    [remarks.join('; '), ownCaveat(row), beyondFilter(row, subject)].map(
      (text) => text && html`<small>${text}</small>`,
    ),
  ];
}

/** Where nothing can be projected, the whole cost over the logged count is the most that one can have cost. */
function priceCell({ currency, coverage }: Cost, projected: number | null, ofLogged: number | null): Content {
  if (projected === null) return ofLogged === null ? '–' : html`<small>at most</small>${money(ofLogged, currency, 2)}`;
  return [money(projected, currency, 2), coverage < 1 && html`<small>projected</small>`];
}

const isPartlyReported = ({ vendor_coverage }: Cost): boolean => (vendor_coverage ?? 1) < 1;

function vendorCell(row: Cost): Content {
  const price = row.projected_cost_per_vendor_use;
  return [
    price !== null ? money(price, row.currency, 2) : row.vendor_uses === 0 ? 'no use' : 'unknown',
    price !== null && isPartlyReported(row) && html`<small>projected</small>`,
    isPartlyReported(row) &&
      html`<small><span class="partial">${percent(row.vendor_coverage ?? 0)} of months</span></small>`,
  ];
}

function coverageCell(row: Cost): Content {
  const { covered, paid } = daysOf(row);
  return covered < paid
    ? html`<span class="partial">${grouped(covered)} of ${grouped(paid)}</span>`
    : `all ${grouped(paid)}`;
}

/** Puts the dearest first, and those without a price last. */
const dearestFirst = (rows: readonly Cost[], priceOf: (row: Cost) => number | null): Cost[] =>
  rows.toSorted((a, b) => (priceOf(b) ?? -1) - (priceOf(a) ?? -1));

function yearPart(review: Review<Cost>, subject: Subject): Content {
  const rows = allIn(review).map(({ row }) => row);
  const periods = rows.map((row) => ({
    row,
    like: rows.filter(({ first_day, last_day }) => first_day === row.first_day && last_day === row.last_day).length,
  }));
  const usual = periods.sort((a, b) => b.like - a.like)[0]?.row;
  if (!usual) return false;
  const name: TableColumn<Cost> = { head: 'Subscription', cell: (row) => nameCell(row, usual, subject) };
  const cost: TableColumn<Cost> = { head: 'Cost', cell: (row) => money(row.cost, row.currency), kind: 'number' };
  const coverage: TableColumn<Cost> = { head: 'Days that the logs cover', cell: coverageCell, kind: 'number' };
  const judged = (verdict: Verdict): Cost[] => rows.filter((row) => verdictOf(row) === verdict);
  const [used, unused] = [dearestFirst(judged('used'), projectedPerUse), judged('unused')];
  const visited = dearestFirst(judged('visited'), projectedPerQuery);
  // These are in the order of their names, so that their places suggest no rank.
  const unmeasurable = judged('unmeasurable').sort((a, b) => a.database_name.localeCompare(b.database_name, 'en'));
  const byVendor: TableColumn<Cost>[] = rows.some((row) => row.vendor_uses !== null)
    ? [{ head: METRICS.costPerVendorUse.name, cell: vendorCell, kind: 'number' }]
    : [];
  const withoutBulk: TableColumn<Cost> = {
    head: 'Without bulk',
    cell: (row) =>
      row.uses_without_bulk < row.uses
        ? priceCell(row, projectedWithoutBulk(row), row.cost_per_use_without_bulk)
        : 'no bulk',
    kind: 'number',
  };
  const columns: TableColumn<Cost>[] = [
    name,
    cost,
    { head: 'Uses in the logs', cell: ({ uses }) => grouped(uses), kind: 'number' },
    {
      head: 'Cost per use',
      cell: (row) => priceCell(row, projectedPerUse(row), row.cost_per_use),
      kind: 'number main',
    },
    ...(used.some((row) => row.uses_without_bulk < row.uses) ? [withoutBulk] : []),
    ...byVendor,
    coverage,
  ];
  const trafficColumns: TableColumn<Cost>[] = [
    { head: 'Queries', cell: ({ queries }) => (queries === null ? 'not counted' : grouped(queries)), kind: 'number' },
    {
      head: 'Cost per query',
      cell: (row) => priceCell(row, projectedPerQuery(row), row.cost_per_query),
      kind: 'number main',
    },
    { head: 'Requests', cell: ({ served }) => grouped(served), kind: 'number' },
  ];
  const counted: TableColumn<Cost> = {
    head: 'Uses',
    cell: ({ uses }) => (uses > 0 ? `at least ${grouped(uses)}` : 'unknown'),
    kind: 'number',
  };
  return [
    html`<h3>Fiscal year ${review.year}, paid for ${spanName(usual.first_day, usual.last_day)}</h3>`,
    used.length > 0 && table('Subscriptions, the dearest per use first', columns, used),
    unused.length > 0 &&
      table('Unused subscriptions: nothing was served through the proxy', [name, cost, ...byVendor, coverage], unused),
    visited.length > 0 &&
      table(
        'Visited, with no full text that the logs can show, as is usual for an index',
        [name, cost, ...trafficColumns, ...byVendor, coverage],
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

export function costsSection(data: ReportData): Content {
  const { costs = [], reviews = [], subject } = data;
  if (costs.length === 0) return noCosts(data);
  return [
    reviews.map((review) => yearPart(review, subject)),
    note([
      "Uses are those through the proxy: readers who reach a vendor without it are not in the logs, so check the vendor's own count before you cancel. ",
      costs.some((row) => row.coverage < 1 || isPartlyReported(row)) &&
        "A projected figure is an estimate. It sets the covered days' or reported months' share of the cost against their use, as if term and vacation were alike. ",
      costs.some((row) => daysOf(row).covered < row.logged_days) &&
        'A logged day is covered only if its requests span some hours. ',
      costs.some(({ caveat }) => caveat?.includes('An older Carrel built')) &&
        html`An older Carrel built some of these days. Run <code>carrel rebuild</code> to count queries, and to find use that it missed. `,
      ignoredFilters(subject),
    ]),
  ];
}
