import { open } from 'node:fs/promises';
import { BadFileError } from '../../base/errors.js';
import { tidy } from '../sheets/csv.js';
import { type Layout, positionsOf, Sheet } from '../sheets/sheet.js';

const FIELDS = ['item_id', 'title', 'collection', 'type', 'partner'] as const;
type Field = (typeof FIELDS)[number];

const layout: Layout<Field> = {
  required: ['item_id'],
  key: 'item_id',
  columns: {
    item_id: ['id', 'identifier'],
    title: [],
    collection: ['collections'],
    type: ['types'],
    partner: ['partners'],
  },
};

/** A row of a file: for each column of `items` in order, its values. */
export interface ItemRecord {
  readonly number: number;
  readonly values: readonly (readonly string[])[];
}

async function* sheetRecords(path: string): AsyncGenerator<ItemRecord> {
  const sheet = await Sheet.open(path, layout);
  for await (const row of sheet.rows()) {
    const cells = FIELDS.map((field) => (field === 'item_id' ? sheet.id(row, field) : sheet.cell(row, field)));
    yield { number: row.number, values: cells.map((cell) => (cell ? [cell] : [])) };
  }
}

function jsonValues(line: string, at: string): string[][] {
  let object: unknown;
  try {
    object = JSON.parse(line);
  } catch {
    // A line that is not JSON is refused below, like any other that is no object.
  }
  if (!object || typeof object !== 'object' || Array.isArray(object) || line.includes('\ufffd')) {
    throw new BadFileError(`${at}: it is not one JSON object in UTF-8. Write each item on a line of its own.`);
  }
  const [keys, members] = [Object.keys(object), Object.values(object)];
  return FIELDS.map((field) => {
    const [position = -1] = positionsOf(field, layout.columns[field], keys);
    const given: unknown[] = [members[position]].flat().filter((value) => value !== null && value !== undefined);
    const isText = (value: unknown): boolean => typeof value === 'string' || Number.isSafeInteger(value);
    if (!given.every(isText)) throw new BadFileError(`${at}, ${field}: it must be text in quotes, or a list of such.`);
    return given.map((value) => tidy(String(value))).filter(Boolean);
  });
}

async function* jsonRecords(path: string): AsyncGenerator<ItemRecord> {
  let number = 0;
  for await (const line of (await open(path)).readLines()) {
    number++;
    if (line.trim() !== '') yield { number, values: jsonValues(line.trim(), `${path}, line ${number}`) };
  }
}

async function isJson(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read().finally(() => file.close());
  return /^\s*(?:\[\s*)?\{/.test(buffer.toString('utf8', 0, bytesRead));
}

/** Streams a file of items: CSV or JSON Lines, told by content. */
export async function* itemRecords(path: string): AsyncGenerator<ItemRecord> {
  yield* (await isJson(path)) ? jsonRecords(path) : sheetRecords(path);
}

/**
 * Turns a record into rows of `items`: as many as its longest list, so that each value is in one. An item with several
 * ids gets those rows for each id.
 */
export function itemRows({ values: [ids = [], titles = [], ...facets] }: ItemRecord): (string | null)[][] {
  const length = Math.max(1, ...facets.map((values) => values.length));
  return ids.flatMap((id) =>
    Array.from({ length }, (_, at) => [
      id,
      titles[0] ?? null,
      ...facets.map((values) => values[at] ?? values[0] ?? null),
    ]),
  );
}
