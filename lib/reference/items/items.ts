import { createInterface } from 'node:readline';
import { BadFileError } from '../../base/errors.js';
import { decodedItemId } from '../../text/item-id.js';
import { tidy } from '../sheets/csv.js';
import { checkNoSheet, startOf } from '../sheets/grids.js';
import { HeaderFinder, type Layout } from '../sheets/headers.js';
import { Sheet, type SheetOptions } from '../sheets/sheet.js';
import { ENCODING_REMEDY, textStream } from '../sheets/text-stream.js';

const FIELDS = ['item_id', 'title', 'collection', 'type', 'partner'] as const;
type Field = (typeof FIELDS)[number];

const layout: Layout<Field> = {
  required: ['item_id'],
  key: 'item_id',
  columns: {
    item_id: [
      ['id', 'identifier'],
      ['dc identifier', 'handle', 'ark', 'pid'],
    ],
    title: [['dc title', 'item title']],
    collection: [['collections'], ['collection name']],
    type: [['types'], ['dc type', 'item type', 'resource type']],
    partner: [['partners'], ['contributing institution']],
  },
};

/** A row of a file: for each column of `items` in order, its values. */
export interface ItemRecord {
  readonly number: number;
  readonly values: readonly (readonly string[])[];
}

async function* sheetRecords(path: string, options: SheetOptions, warnings: Set<string>): AsyncGenerator<ItemRecord> {
  const sheet = await Sheet.open(path, layout, options);
  for (const warning of sheet.warnings) warnings.add(warning);
  for await (const row of sheet.rows()) {
    const cells = FIELDS.map((field) => (field === 'item_id' ? sheet.id(row, field) : sheet.cell(row, field)));
    yield { number: row.number, values: cells.map((cell) => (cell ? [cell] : [])) };
  }
}

/** Finds the position of each field among an object's keys. Most lines have the same keys as the one before. */
function keyFinder(options: SheetOptions): (keys: readonly string[]) => number[] {
  const finder = new HeaderFinder(layout, options.columns);
  let last = { spelled: '', positions: FIELDS.map(() => -1) };
  return (keys) => {
    const spelled = JSON.stringify(keys);
    if (spelled !== last.spelled)
      last = { spelled, positions: FIELDS.map((field) => finder.candidates(field, keys).best[0] ?? -1) };
    return last.positions;
  };
}

function jsonValues(line: string, at: string, positionsIn: (keys: readonly string[]) => number[]): string[][] {
  if (line.includes('\ufffd'))
    throw new BadFileError(`${at}: its encoding is not UTF-8. Save it so, or ${ENCODING_REMEDY}.`);
  let object: unknown;
  try {
    object = JSON.parse(line);
  } catch {
    // A line that is not JSON is refused below, like any other that is no object.
  }
  if (!object || typeof object !== 'object' || Array.isArray(object)) {
    throw new BadFileError(`${at}: it is not one JSON object. Write each item on a line of its own.`);
  }
  const [positions, members] = [positionsIn(Object.keys(object)), Object.values(object)];
  return FIELDS.map((field, index) => {
    const given: unknown[] = [members[positions[index] ?? -1]]
      .flat()
      .filter((value) => value !== null && value !== undefined);
    const isText = (value: unknown): boolean => typeof value === 'string' || Number.isSafeInteger(value);
    if (!given.every(isText)) throw new BadFileError(`${at}, ${field}: it must be text in quotes, or a list of such.`);
    return given.map((value) => tidy(String(value))).filter(Boolean);
  });
}

async function* jsonRecords(path: string, options: SheetOptions): AsyncGenerator<ItemRecord> {
  checkNoSheet(path, options);
  const positionsIn = keyFinder(options);
  const input = await textStream(path, options.encoding);
  let number = 0;
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      number++;
      if (line.trim() !== '') yield { number, values: jsonValues(line.trim(), `${path}, line ${number}`, positionsIn) };
    }
  } finally {
    input.destroy();
  }
}

/** Streams a file of items: a sheet or JSON Lines, told by content. */
export async function* itemRecords(
  path: string,
  options: SheetOptions = {},
  warnings = new Set<string>(),
): AsyncGenerator<ItemRecord> {
  const isJson = /^\s*(?:\[\s*)?\{/.test((await startOf(path)).toString());
  yield* isJson ? jsonRecords(path, options) : sheetRecords(path, options, warnings);
}

/**
 * Turns a record into rows of `items`: as many as its longest list, so that each value is in one. An item with several
 * ids gets those rows for each id.
 */
export function itemRows({ values: [ids = [], titles = [], ...facets] }: ItemRecord): (string | null)[][] {
  const length = Math.max(1, ...facets.map((values) => values.length));
  return ids.flatMap((id) =>
    Array.from({ length }, (_, at) => [
      decodedItemId(id),
      titles[0] ?? null,
      ...facets.map((values) => values[at] ?? values[0] ?? null),
    ]),
  );
}
