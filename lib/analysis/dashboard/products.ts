import { allRows } from '../../query/engine.js';
import { viewSql } from '../../views/sql.js';
import type { Asking } from './asking.js';
import type { Counts, Product } from './data.js';
import { listsBy } from './packed.js';
import { sparse } from './periods.js';
import { countsOf, type MonthCounts } from './resources.js';

interface OfProduct {
  readonly database_name: string;
  readonly product: string | null;
}

type OurRow = OfProduct & MonthCounts & { readonly inferred: number };
type VendorRow = OfProduct & { readonly month: string; readonly amount: number };

/** The counts of one database's products: the proxy's and the vendor's. */
export interface ProductRows {
  readonly ours: readonly OurRow[];
  readonly theirs: readonly VendorRow[];
}

/** Reads the counts of each database for which a request or a vendor's report names a product. */
export async function productRowsOf({ engine, settings, periods, has }: Asking): Promise<Map<string, ProductRows>> {
  const theirs = has('vendor products')
    ? await allRows<VendorRow>(
        engine,
        `SELECT database_name, sub_database AS product, month, sum(amount) AS amount
         FROM (${viewSql('vendor-counts', settings)}\n) AS counts WHERE metric = 'Unique_Item_Requests' GROUP BY 1, 2, 3`,
      )
    : [];
  const ours = await allRows<OurRow>(
    engine,
    `SELECT database_name, sub_database AS product, ${periods.place} AS place, sum(uses) AS uses, sum(queries) AS queries,
       sum(denials) AS denials, sum(inferred_uses) AS inferred
     FROM activity WHERE database_name IS NOT NULL GROUP BY 1, 2, 3`,
  );
  const names = new Set([...ours, ...theirs].flatMap((row) => (row.product === null ? [] : row.database_name)));
  const oursByName = listsBy(ours, (row) => row.database_name);
  const theirsByName = listsBy(theirs, (row) => row.database_name);
  return new Map(
    [...names].map((name) => [name, { ours: oursByName.get(name) ?? [], theirs: theirsByName.get(name) ?? [] }]),
  );
}

/** Lays out a database's products by name, with what names none last. `whole` are the database's own counts. */
export function productsOf({ periods }: Asking, { ours, theirs }: ProductRows, whole: Counts): Product[] {
  // As in `sub_database_usage`, a month in which the database has a day without marks leaves all its products unknown.
  const isKnown = whole.queries.map((queries) => queries !== null);
  const known = listsBy(
    ours.filter(({ place }) => isKnown[place]),
    (row) => row.product,
  );
  const reported = listsBy(theirs, (row) => row.product);
  const names = [...new Set([...ours, ...theirs].flatMap(({ product }) => product ?? []))].sort();
  return [...names, null].map((name) => {
    const rows = known.get(name) ?? [];
    const amounts = new Map(reported.get(name)?.map(({ month, amount }) => [month, amount]));
    return {
      name,
      ...countsOf(rows, isKnown),
      inferredUses: sparse(rows.map(({ place, inferred }) => [place, inferred])),
      vendorUses: periods.months.map((month) => amounts.get(month) ?? null),
    };
  });
}
