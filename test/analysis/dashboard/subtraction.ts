// What a reader of a dashboard can work out, written without any of the code that decides what to hide.

/** Two fiscal years of two months each. Periods 4 and 5 are the years, and 6 is all time. */
export const PARENTS = [4, 4, 5, 5, 6, 6, undefined];

export const idOf = ({ group, database, period }) => `${group} ${database} ${period}`;

/** Every cell that is not empty. A visit is `[reader, group, database, month, uses]`. */
export function cellsOf(visits, parents = PARENTS) {
  const cells = new Map();
  for (const [reader, group, place, month, uses] of visits) {
    for (const database of [place, -1]) {
      for (let period = month; period !== undefined; period = parents[period]) {
        const id = idOf({ group, database, period });
        const cell = cells.get(id) ?? { group, database, period, uses: 0, readers: [] };
        const readers = [...new Set([...cell.readers, reader])];
        cells.set(id, { ...cell, uses: cell.uses + uses, readers, visitors: readers.length });
      }
    }
  }
  return [...cells.values()];
}

/** Every sum that holds among the cells. One without a `total` adds up to a database's own count, which is shown. */
export function linesOf(cells, parents = PARENTS) {
  const lines = new Map();
  const add = (name, part, total) => {
    if (!lines.has(name))
      lines.set(name, { parts: [], total: total && cells.find((cell) => idOf(cell) === idOf(total)) });
    lines.get(name).parts.push(part);
  };
  for (const cell of cells) {
    const { group, database, period } = cell;
    add(`groups ${database} ${period}`, cell);
    if (database !== -1) add(`databases ${group} ${period}`, cell, { group, database: -1, period });
    if (parents[period] !== undefined)
      add(`time ${group} ${database} ${parents[period]}`, cell, { group, database, period: parents[period] });
  }
  return [...lines.values()];
}

/**
 * The hidden cells whose uses follow from any combination of the sums, by Gaussian elimination. The reader is taken to
 * know which cells are empty, which is more than a file tells.
 */
export function solvable(cells, shown, parents = PARENTS) {
  const known = new Set(shown.map(idOf));
  const hidden = cells.filter((cell) => !known.has(idOf(cell)));
  const rows = linesOf(cells, parents).map(({ parts, total }) =>
    hidden.map((cell) => (parts.includes(cell) ? 1 : cell === total ? -1 : 0)),
  );
  const isZero = (number) => Math.abs(number) < 1e-9;
  const pivots = new Map();
  for (const column of hidden.keys()) {
    const pivot = rows.find((row) => !pivots.has(row) && !isZero(row[column]));
    if (!pivot) continue;
    pivots.set(pivot, column);
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[column] / pivot[column];
      for (const at of row.keys()) row[at] -= factor * pivot[at];
    }
  }
  return [...pivots]
    .filter(([row]) => row.filter((each) => !isZero(each)).length === 1)
    .map(([, column]) => hidden[column]);
}
