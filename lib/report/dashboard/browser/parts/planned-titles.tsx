import type { VNode } from 'preact';
import { METRICS } from '../../../metrics.js';
import { titleMatcher } from '../../figures/titles.js';
import type { PlannedTitle } from '../../figures/unbundling.js';
import { type Column, csvColumn, known, moneyColumn } from '../components/columns.js';
import { Input } from '../components/controls.js';
import { Nothing } from '../components/page.js';
import { Table } from '../components/table.js';
import { useDashboard } from '../context.js';
import { titleColumns } from './titles-table.js';

function adviceOf({ heldIn, isAdvised, isDoubtful }: PlannedTitle): string {
  if (heldIn !== null) return `Held in ${heldIn}`;
  if (isAdvised) return 'Subscribe';
  return isDoubtful ? 'Cannot tell' : 'Borrow';
}

interface Props {
  readonly titles: readonly PlannedTitle[];
  readonly onTick: (title: PlannedTitle, isKept: boolean) => void;
  readonly currency: string | null;
}

/** A package's titles, each with a box that keeps it. */
export function PlannedTitles({ titles, onTick, currency }: Props): VNode {
  const { state } = useDashboard();
  const matches = titleMatcher(state.choices.find ?? '');
  const rows = titles.filter(({ title }) => matches(title)).sort((a, b) => (b.uses ?? -1) - (a.uses ?? -1));
  const columns: Column<PlannedTitle>[] = [
    ...titleColumns(),
    {
      head: 'Keep',
      value: ({ isKept }) => (isKept ? 'yes' : 'no'),
      cell: (row) => (
        <input
          type="checkbox"
          aria-label={`Keep ${row.title.name}`}
          checked={row.isKept}
          disabled={row.price === null}
          onChange={({ currentTarget }) => onTick(row, currentTarget.checked)}
        />
      ),
    },
    { head: METRICS.use.name, value: ({ uses }) => known(uses) },
    csvColumn('Currency', () => currency),
    moneyColumn(
      METRICS.price.name,
      ({ price }) => price,
      () => currency,
    ),
    moneyColumn(
      METRICS.loanCost.name,
      ({ loanCost }) => loanCost,
      () => currency,
    ),
    moneyColumn(
      'Adds to the estimate',
      ({ cost }) => cost,
      () => currency,
    ),
    { head: 'Advice', value: adviceOf, kind: 'text' },
  ];
  return (
    <>
      <div class="controls">
        <Input label="Find by name or ISSN" name="find" />
      </div>
      {rows.length === 0 ? (
        <Nothing>No title of this package matches.</Nothing>
      ) : (
        <Table id="titles" caption="Titles that have a price or are held elsewhere" columns={columns} rows={rows} />
      )}
    </>
  );
}
