import { BadFileError } from '../../base/errors.js';
import { normaliseUser } from '../../lake/key.js';
import type { Row } from '../sheets/csv.js';
import { type Layout, Sheet } from '../sheets/sheet.js';
import { commonSpelling } from '../sheets/spellings.js';
import { whyIdentifying } from './identifying.js';

const layout: Layout<'user'> = {
  required: ['user'],
  key: 'user',
  columns: { user: ['username', 'user id', 'login', 'netid', 'uid'] },
};

export interface PatronFile {
  readonly attributes: readonly string[];
  /** Each user's values, in the order of `attributes`. Null for a blank. */
  readonly users: ReadonlyMap<string, readonly (string | null)[]>;
  readonly warnings: readonly string[];
}

interface Attribute {
  readonly name: string;
  readonly position: number;
  valueIn(row: Row): string | null;
}

function attributesOf(sheet: Sheet<'user'>, rows: ReadonlyMap<string, Row>, warnings: string[]): Attribute[] {
  const attributes: Attribute[] = [];
  const users = new Set(rows.keys());
  for (const [position, header] of sheet.headers.entries()) {
    const values = [...rows.values()].map(({ cells }) => cells[position] ?? '');
    if (position === sheet.positionOf('user') || !values.some(Boolean)) continue;
    const name = header.toLowerCase();
    const reason = header === '' ? 'it has no header' : whyIdentifying(header, values, users);
    if (reason) warnings.push(`Column ${position + 1}${header && ` (${header})`} was left out: ${reason}.`);
    else if (attributes.some((other) => other.name === name)) {
      throw sheet.refusal(sheet.header, position, 'an earlier column has this header too. Rename one.');
    } else {
      const spelled = commonSpelling(values);
      attributes.push({ name, position, valueIn: ({ cells }) => spelled(cells[position] ?? '') || null });
    }
  }
  return attributes;
}

/** Reads users and their groups. No message names a user. */
export async function readPatrons(path: string): Promise<PatronFile> {
  const sheet = await Sheet.open(path, layout);
  const firsts = new Map<string, Row>();
  const repeats: [first: Row, again: Row][] = [];
  for await (const row of sheet.rows()) {
    const user = normaliseUser(sheet.id(row, 'user'));
    if (user === '') throw sheet.refusal(row, 'user', 'it is blank. Fill it in, or delete the row.');
    const first = firsts.get(user);
    if (first) repeats.push([first, row]);
    else firsts.set(user, row);
  }
  if (firsts.size === 0) throw new BadFileError(`${path}: it has no row below its header.`);
  const warnings: string[] = [];
  const attributes = attributesOf(sheet, firsts, warnings);
  if (attributes.length === 0) {
    throw new BadFileError([...warnings, `${path}: it has no column of groups, such as faculty or status.`].join('\n'));
  }
  for (const [first, again] of repeats) {
    const at = attributes.find(({ valueIn }) => valueIn(first) !== valueIn(again))?.position;
    if (at !== undefined)
      throw sheet.refusal(again, at, `row ${first.number} gives the same user another value. Keep one.`);
  }
  return {
    attributes: attributes.map(({ name }) => name),
    users: new Map([...firsts].map(([user, row]) => [user, attributes.map(({ valueIn }) => valueIn(row))])),
    warnings,
  };
}
