// Athena hands over a thousand rows at a time, so a long series of small counts travels as one text.

/** An aggregate that joins the whole numbers `columns` of a group's rows into one text. */
export function packed(...columns: string[]): string {
  return `concat_ws(' ', array_agg(${columns.map((column) => `CAST(${column} AS varchar)`).join(" || ' ' || ")}))`;
}

/** Reads what `packed` made of `width` columns. The rows come in no order. */
export function unpacked<Row extends readonly number[]>(text: string | null, width: Row['length']): Row[] {
  const numbers = text ? text.split(' ').map(Number) : [];
  const rows: unknown[] = [];
  for (let start = 0; start < numbers.length; start += width) rows.push(numbers.slice(start, start + width));
  return rows as Row[];
}

/** Sorts rows into lists by a key, in the order in which the keys first occur. */
export function listsBy<Row, Key>(rows: Iterable<Row>, keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const lists = new Map<Key, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    lists.get(key)?.push(row) ?? lists.set(key, [row]);
  }
  return lists;
}
