// What a table's column is, and the columns that several tables have.
import type { ComponentChildren } from 'preact';
import { METRICS, type MetricKey } from '../../../metrics.js';
import { money } from '../../../words.js';
import { type Amount, UNKNOWN, type VisitAmounts } from '../../figures/amount.js';
import type { Cell, Field } from '../../figures/rows.js';
import { DatabaseLink } from './controls.js';
import { Figure } from './tiles.js';

export interface Column<Row> extends Field<Row> {
  /** What is shown, where that is more than the value. */
  readonly cell?: (row: Row) => ComponentChildren;
  readonly meaning?: string;
  /** A number unless it is `text` or a whole sentence. A `bar` is a number drawn beside its share of the greatest. */
  readonly kind?: 'text' | 'sentence' | 'bar';
  /** For what the screen shows within another cell. */
  readonly isOnlyInCsv?: boolean;
}

export const metricColumn = <Row,>(
  key: MetricKey,
  value: (row: Row) => Cell,
  more?: Partial<Column<Row>>,
): Column<Row> => ({
  head: METRICS[key].name,
  meaning: METRICS[key].meaning,
  value,
  ...more,
});

export const csvColumn = <Row,>(head: string, value: (row: Row) => Cell): Column<Row> => ({
  head,
  value,
  isOnlyInCsv: true,
});

export const databaseColumn = <Row,>(nameOf: (row: Row) => string): Column<Row> => ({
  head: 'Database',
  value: nameOf,
  cell: (row) => <DatabaseLink name={nameOf(row)} />,
  kind: 'text',
});

export const moneyColumn = <Row,>(
  head: string,
  value: (row: Row) => number | null,
  currencyOf: (row: Row) => string | null,
  decimals: 0 | 2 = 0,
): Column<Row> => ({
  head,
  value: (row) => known(value(row)),
  cell: (row) => <Figure value={known(value(row))} format={(amount) => money(amount, currencyOf(row), decimals)} />,
});

export const known = (count: number | null | undefined): Amount => count ?? UNKNOWN;

export const visitColumns = <Row extends VisitAmounts>(): Column<Row>[] => [
  metricColumn('visitor', ({ visitors }) => visitors),
  metricColumn('session', ({ sessions }) => sessions),
];
