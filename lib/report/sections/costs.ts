import { type Cost, isUnused } from '../../analysis/costs.js';
import type { ReportData } from '../../analysis/report-data.js';
import { grouped } from '../../text/counts.js';
import { type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { money, percent, spanName } from '../words.js';

function nameCell(row: Cost, usual: Cost): Content {
  const remarks = [
    row.databases > 1 && `package of ${row.databases}`,
    (row.first_day !== usual.first_day || row.last_day !== usual.last_day) && spanName(row.first_day, row.last_day, 3),
    row.uses > 0 && row.sharesWith?.length && `counts uses that also count for ${row.sharesWith.join(', ')}`,
    !row.recognised && row.uses > 0 && 'has a name that is not recognised',
  ].filter(Boolean);
  return [row.database_name, remarks.length > 0 && html`<small>${remarks.join('; ')}</small>`];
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
  const ifAny = (column: TableColumn<Cost>, test: (row: Cost) => boolean): TableColumn<Cost>[] =>
    rows.some(test) ? [column] : [];
  const byVendor = ifAny(
    { head: 'Per use that the vendor reports', cell: (row) => price(row.cost_per_vendor_use), kind: 'number minor' },
    (row) => row.cost_per_vendor_use !== null,
  );
  const columns: TableColumn<Cost>[] = [
    name,
    { ...cost, kind: 'number minor' },
    { head: 'Uses', cell: ({ uses }) => grouped(uses), kind: 'number' },
    { head: 'Cost per proxied use', cell: (row) => html`<strong>${price(row.cost_per_use)}</strong>`, kind: 'number' },
    ...ifAny(
      { head: 'Without bulk downloads', cell: (row) => price(row.cost_per_use_without_bulk), kind: 'number minor' },
      (row) => row.uses_without_bulk < row.uses,
    ),
    ...byVendor,
    coverage,
  ];
  const trafficColumns: TableColumn<Cost>[] = [
    { head: 'Searches', cell: ({ traffic }) => grouped(traffic?.searches ?? 0), kind: 'number' },
    { head: 'Requests', cell: ({ traffic }) => grouped(traffic?.requests ?? 0), kind: 'number minor' },
  ];
  const used = rows.filter(({ uses }) => uses > 0);
  const unused = rows.filter(isUnused);
  const visited = rows.filter(({ traffic }) => traffic);
  const unknown = rows.filter((row) => row.uses === 0 && !row.traffic && !row.recognised);
  return [
    html`<h3>Fiscal year ${year}, paid for ${spanName(usual.first_day, usual.last_day)}</h3>`,
    used.length > 0 && table('Subscriptions, the cheapest per use first', columns, used),
    unused.length > 0 &&
      table('Unused subscriptions: nothing was served through the proxy', [name, cost, ...byVendor, coverage], unused),
    visited.length > 0 &&
      table(
        'Visited, with no full text that the logs can show, as is usual for an index',
        [name, cost, ...trafficColumns, ...byVendor, coverage],
        visited,
      ),
    unknown.length > 0 && table('Not counted: Carrel knows no database by these names', [name, cost], unknown),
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
      (subject.from ?? subject.to ?? subject.group) !== undefined &&
        "These figures are for all readers and for each subscription's whole period.",
    ]),
  ];
}
