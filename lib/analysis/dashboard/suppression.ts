// Decides which counts of patron groups may be shown. docs/privacy.md gives the rules in words.

/** What a group did in a database, or in all of them, in one period. There is no cell where it did nothing. */
export interface Cell {
  readonly group: number;
  /** A database's place, or `ALL_DATABASES`. */
  readonly database: number;
  readonly period: number;
  readonly uses: number;
  readonly visitors: number;
  /** Tells its visitors apart, if they are fewer than `minGroup`. */
  readonly readers: readonly number[];
}

export const ALL_DATABASES = -1;

/** Cells that add up to a total. The total of the groups is a database's own count, which is no cell and is always shown. */
interface Line {
  readonly parts: Entry[];
  total?: Entry;
  isDue: boolean;
}

interface Entry {
  readonly cell: Cell;
  isHidden: boolean;
  /** The line of all groups in its database and period. */
  readonly groups: Line;
  /** The lines that it is a part of, and those that it is the total of, along the databases and along time. */
  readonly partOf: (Line | undefined)[];
  readonly totalOf: (Line | undefined)[];
}

const [DATABASES, TIME] = [0, 1];

const bySize = ({ cell: a }: Entry, { cell: b }: Entry): number =>
  a.visitors - b.visitors || a.uses - b.uses || a.group - b.group || a.database - b.database || a.period - b.period;

function entriesOf(cells: readonly Cell[], parents: readonly (number | undefined)[]): Entry[] {
  const width = cells.reduce((most, { database }) => Math.max(most, database + 2), 1);
  const keyOf = (group: number, database: number, period: number): number =>
    (group * width + database + 1) * parents.length + period;
  const [entries, groupLines] = [new Map<number, Entry>(), new Map<number, Line>()];
  for (const cell of cells) {
    const key = keyOf(0, cell.database, cell.period);
    const groups = groupLines.get(key) ?? { parts: [], isDue: false };
    const entry = { cell, isHidden: false, groups, partOf: [undefined, undefined], totalOf: [undefined, undefined] };
    if (groups.parts.push(entry) === 1) groupLines.set(key, groups);
    entries.set(keyOf(cell.group, cell.database, cell.period), entry);
  }
  const join = (part: Entry, axis: number, total: Entry | undefined): void => {
    if (!total) return;
    const line = total.totalOf[axis] ?? { parts: [], total, isDue: false };
    line.parts.push(part);
    [total.totalOf[axis], part.partOf[axis]] = [line, line];
  };
  for (const entry of entries.values()) {
    const { group, database, period } = entry.cell;
    const parent = parents[period];
    if (database !== ALL_DATABASES) join(entry, DATABASES, entries.get(keyOf(group, ALL_DATABASES, period)));
    if (parent !== undefined) join(entry, TIME, entries.get(keyOf(group, database, parent)));
  }
  return [...entries.values()];
}

/** Whether what is left of a line's total, after its shown parts are taken off, is nothing, or several cells of enough visitors. */
function isSafe({ parts, total }: Line, minGroup: number): boolean {
  const hidden = parts.filter((part) => part.isHidden);
  if (hidden.length < 2) return hidden.length === 0 && !total?.isHidden;
  if (hidden.some(({ cell }) => cell.visitors >= minGroup)) return true;
  const readers = new Set<number>();
  return hidden.some(({ cell }) => cell.readers.some((reader) => readers.add(reader).size >= minGroup));
}

/**
 * The totals that give away a hidden cell which is alone in its database and period. It equals the database's own count,
 * so it is hidden only for as long as that count could be another group's.
 */
function tellingTotals(lone: Entry): Entry[] {
  return lone.partOf.flatMap((line, axis) => {
    const hasRoom = (other: Entry): boolean => other.totalOf[axis]?.parts.some((part) => part.isHidden) ?? false;
    const total = line?.total;
    return !total || total.groups.parts.some((other) => other !== total && hasRoom(other)) ? [] : [total];
  });
}

/**
 * Returns the cells of one attribute that may be shown. It hides those under `minGroup` visitors, and then others until
 * no line gives one away by subtraction. A hidden total is taken to be known, since other lines may narrow it down.
 * `parents` has, for each period, the one that it is part of. Every cell's totals must be among the cells.
 */
export function shownCells(cells: readonly Cell[], parents: readonly (number | undefined)[], minGroup: number): Cell[] {
  const entries = entriesOf(cells, parents);
  const due: Line[] = [];
  const check = (line: Line | undefined): void => {
    if (!line || line.isDue) return;
    line.isDue = true;
    due.push(line);
  };
  const hide = (entry: Entry): void => {
    if (entry.isHidden) return;
    entry.isHidden = true;
    check(entry.groups);
    entry.partOf.forEach(check);
    entry.totalOf.forEach(check);
  };
  for (const entry of entries) if (entry.cell.visitors < minGroup) hide(entry);
  // The list grows while it is read, until nothing more needs hiding.
  for (const line of due) {
    line.isDue = false;
    if (isSafe(line, minGroup)) continue;
    const [smallest = line.total] = line.parts.filter((part) => !part.isHidden).sort(bySize);
    if (smallest) hide(smallest);
    else if (line.parts.length === 1) line.parts.flatMap(tellingTotals).forEach(hide);
  }
  return entries.filter((entry) => !entry.isHidden).map(({ cell }) => cell);
}
