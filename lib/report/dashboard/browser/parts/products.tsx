import type { VNode } from 'preact';
import type { Database, Product } from '../../../../analysis/dashboard/data.js';
import { type Amount, atLeast, numberOf, totalOf, usesOn } from '../../figures/amount.js';
import { knownSum, sparseSum, within } from '../../figures/series.js';
import { type Column, known, metricColumn } from '../components/columns.js';
import { Note, Nothing, Section } from '../components/page.js';
import { Table } from '../components/table.js';
import { useDashboard } from '../context.js';

export function Products({ database }: { database: Database }): VNode {
  const { scope, logs } = useDashboard();
  const { period } = scope;
  const total = (product: Product, name: 'uses' | 'queries' | 'denials'): Amount =>
    totalOf(product[name], period, logs.byMonth);
  // What names no product may belong to any of them, so their own counts are then lower bounds.
  const figure = (product: Product, name: 'uses' | 'queries' | 'denials'): Amount => {
    const isShort =
      product.name !== null && database.products.some((each) => each.name === null && numberOf(total(each, name)));
    return isShort ? atLeast(numberOf(total(product, name))) : total(product, name);
  };
  const columns: Column<Product>[] = [
    { head: 'Product', value: ({ name }) => name ?? '(no product named)', kind: 'text' },
    metricColumn('use', (product) => usesOn(database, figure(product, 'uses')), { kind: 'bar' }),
    {
      head: 'Of which inferred',
      meaning: 'The address named no product, so it is taken from the rest of the session.',
      value: (product) => (numberOf(figure(product, 'uses')) ? sparseSum(product.inferredUses, period) : null),
    },
    metricColumn('query', (product) => figure(product, 'queries')),
    metricColumn('denial', (product) => figure(product, 'denials')),
    metricColumn('vendorUse', ({ vendorUses }) => known(knownSum(within(vendorUses, period)))),
    {
      head: 'Months reported',
      value: ({ vendorUses }) => within(vendorUses, period).filter((count) => count !== null).length,
    },
  ];
  const usesOf = (product: Product): number => numberOf(total(product, 'uses')) ?? -1;
  const rows = database.products.toSorted((a, b) => usesOf(b) - usesOf(a));
  return (
    <Section title="Products">
      {rows.length === 0 ? (
        <Nothing>Neither its addresses nor a vendor's report name any product within it.</Nothing>
      ) : (
        <>
          <Table id="products" caption="Products by use" columns={columns} rows={rows} pageSize={10} />
          <Note>
            A product counts only where an address names it, or where it is inferred from the rest of the session. What
            names none may belong to any of them. The vendor may have reported other months than the logs have.
          </Note>
        </>
      )}
    </Section>
  );
}
