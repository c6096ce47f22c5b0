import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { counted, grouped } from '../../../../text/counts.js';
import { numberOf } from '../../figures/amount.js';
import { type Cell, csvOf, sorted } from '../../figures/rows.js';
import { refiltered } from '../../state.js';
import { useDashboard } from '../context.js';
import type { Column } from './columns.js';
import { Figure } from './tiles.js';

interface TableProps<Row> {
  /** Names its order and its page in a link. */
  readonly id: string;
  readonly caption: string;
  /** The first holds the rows' headers. */
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly pageSize?: number;
}

/** Paper has no next page to turn to, so it gets every row, up to about fifty sheets of them. */
const MOST_PRINTED = 2000;

const slug = (text: string): string => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
const isText = ({ kind }: Pick<Column<never>, 'kind'>): boolean => kind === 'text' || kind === 'sentence';
const classOf = ({ kind }: Pick<Column<never>, 'kind'>): string => (kind === 'bar' ? 'number bar' : (kind ?? 'number'));
const sizeOf = (cell: Cell): number => (cell === null || typeof cell === 'string' ? 0 : (numberOf(cell) ?? 0));

function save(name: string, csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: `${slug(name).slice(0, 150)}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function cellMaker<Row>({ cell, value, kind }: Column<Row>, rows: readonly Row[]): (row: Row) => ComponentChildren {
  const plain = cell ?? ((row: Row) => <Figure value={value(row) ?? '–'} />);
  if (kind !== 'bar') return plain;
  const most = rows.reduce((greatest, row) => Math.max(greatest, sizeOf(value(row))), 1);
  return (row) => (
    <span class="barred">
      <span class="track">
        <span style={{ width: `${(100 * sizeOf(value(row))) / most}%` }} />
      </span>
      <span>{plain(row)}</span>
    </span>
  );
}

/** A table that sorts, turns its pages, and saves all its rows as CSV. */
export function Table<Row>({ id, caption, columns: all, rows: given, pageSize = 25 }: TableProps<Row>): VNode {
  const { state, scope, go, choose, isPrinting } = useDashboard();
  const frame = useRef<HTMLDivElement>(null);
  const columns = all.filter(({ isOnlyInCsv }) => !isOnlyInCsv);
  const order = state.choices[`${id}.sort`] ?? '';
  const isDescending = order.startsWith('-');
  const sortedBy = columns.find(({ head }) => slug(head) === order.replace(/^-/, ''));
  const rows = sortedBy ? sorted(given, sortedBy, isDescending) : given;
  const size = isPrinting ? MOST_PRINTED : pageSize;
  const pages = Math.max(1, Math.ceil(rows.length / size));
  const page = isPrinting ? 1 : Math.min(pages, Math.max(1, Math.floor(Number(state.choices[`${id}.page`])) || 1));
  const first = (page - 1) * size;
  const shown = rows.slice(first, first + size);
  const cells = columns.map((column) => cellMaker(column, rows));

  // A third press returns to the table's own order, which no one column may give.
  function sort(column: Column<Row>): void {
    const orders = isText(column)
      ? [slug(column.head), `-${slug(column.head)}`]
      : [`-${slug(column.head)}`, slug(column.head)];
    go(refiltered(state, { [`${id}.sort`]: orders[orders.indexOf(order) + 1] ?? null }), false);
  }
  function turn(to: number): void {
    if (to < 1 || to > pages) return;
    choose({ [`${id}.page`]: to === 1 ? null : `${to}` });
    if ((frame.current?.getBoundingClientRect().top ?? 0) < 0) frame.current?.scrollIntoView();
  }
  const fileName = [state.choices.name, caption, scope.subject, scope.period.name].filter(Boolean).join(' ');
  return (
    <div class={columns.length > 3 ? 'sheet stacks' : 'sheet'} ref={frame} data-table={id}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column.head}
                scope="col"
                class={classOf(column)}
                aria-sort={column === sortedBy ? (isDescending ? 'descending' : 'ascending') : undefined}
              >
                <button type="button" title={column.meaning} onClick={() => sort(column)}>
                  {column.head}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, place) => (
            <tr key={first + place}>
              {columns.map((column, at) =>
                at === 0 ? (
                  <th key={column.head} scope="row">
                    {cells[at]?.(row)}
                  </th>
                ) : (
                  <td key={column.head} class={classOf(column)} data-head={column.head}>
                    {cells[at]?.(row)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="sheet-foot">
        <span role="status">
          {pages > 1
            ? `Rows ${grouped(first + 1)} to ${grouped(first + shown.length)} of ${grouped(rows.length)}`
            : counted(rows.length, 'row')}
          {pages > 1 && isPrinting && '. Save the table as CSV to have them all.'}
        </span>
        {pages > 1 && (
          <>
            <button type="button" aria-disabled={page === 1} onClick={() => turn(page - 1)}>
              Previous
            </button>
            <button type="button" aria-disabled={page === pages} onClick={() => turn(page + 1)}>
              Next
            </button>
          </>
        )}
        <button type="button" aria-label={`Save as CSV: ${caption}`} onClick={() => save(fileName, csvOf(all, rows))}>
          Save as CSV
        </button>
      </div>
    </div>
  );
}
