import { BadFileError } from '../../base/errors.js';
import { normaliseUser } from '../../lake/key.js';
import type { Row } from '../sheets/csv.js';
import type { Layout } from '../sheets/headers.js';
import { Sheet, type SheetOptions } from '../sheets/sheet.js';
import { commonSpelling } from '../sheets/spellings.js';
import { whyIdentifying } from './identifying.js';

const layout: Layout<'user'> = {
  required: ['user'],
  key: 'user',
  keepsOthers: true,
  columns: {
    user: [
      ['username', 'user id', 'login', 'netid', 'uid'],
      [
        ...[
          'primary identifier',
          'user primary identifier',
          'primary id',
          'external system id',
          'unique id',
          'univ id',
        ],
        ...['login id', 'login name', 'network id', 'samaccountname', 'userprincipalname', 'upn'],
        ...['eppn', 'edupersonprincipalname'],
      ],
      // Most exports have these beside the name that readers sign in with.
      [
        'barcode',
        'p barcode',
        'patron barcode',
        'patron id',
        'email',
        'email address',
        'email addr',
        'preferred email',
      ],
    ],
  },
};

/** For each of a file's attributes in order, a patron's distinct values. There are none if their cells are blank. */
export type PatronValues = readonly (readonly string[])[];

export interface PatronFile {
  readonly attributes: readonly string[];
  readonly users: ReadonlyMap<string, PatronValues>;
  /** The users who were given their domain by `userDomain`. */
  readonly completed: ReadonlySet<string>;
  readonly warnings: readonly string[];
}

export interface PatronOptions extends SheetOptions {
  /** The domain to add to each user who has none, in lower case. */
  readonly userDomain?: string;
}

interface Attribute {
  readonly name: string;
  valuesIn(rows: readonly Row[]): string[];
}

function attributesOf(sheet: Sheet<'user'>, patrons: ReadonlyMap<string, Row[]>, warnings: string[]): Attribute[] {
  const attributes: Attribute[] = [];
  const users = new Set(patrons.keys());
  for (const [position, header] of sheet.headers.entries()) {
    if (position === sheet.positionOf('user')) continue;
    const cellsIn = (rows: readonly Row[]): string[] => {
      const filled = rows.map((row) => sheet.cell(row, position)).filter(Boolean);
      return [...new Map(filled.reverse().map((cell) => [cell.toLowerCase(), cell])).values()];
    };
    // A value counts once for each patron. Otherwise a name that stands on both of someone's rows would pass for a group.
    const values = [...patrons.values()].map(cellsIn).flatMap((cells) => (cells.length > 0 ? cells : ''));
    if (!values.some(Boolean)) continue;
    const name = sheet.nameAt(position) ?? header.toLowerCase();
    const isOfUsers = sheet.candidatesFor('user').includes(position);
    const reason = header === '' ? 'it has no header' : whyIdentifying(header, values, users, { name, isOfUsers });
    if (reason) warnings.push(`Column ${position + 1}${header && ` (${header})`} was left out: ${reason}.`);
    else if (attributes.some((other) => other.name === name)) {
      throw sheet.refusal(sheet.header, position, 'an earlier column has this header too. Rename one.');
    } else {
      const spelled = commonSpelling(values);
      attributes.push({ name, valuesIn: (rows) => cellsIn(rows).map(spelled).sort() });
    }
  }
  return attributes;
}

/** Reads users and their groups. A user with several rows is in the groups of them all. No message names a user. */
export async function readPatrons(path: string, options: PatronOptions = {}): Promise<PatronFile> {
  const sheet = await Sheet.open(path, layout, options);
  const patrons = new Map<string, Row[]>();
  const completed = new Set<string>();
  for await (const row of sheet.rows()) {
    const typed = normaliseUser(sheet.id(row, 'user'));
    if (typed === '') throw sheet.refusal(row, 'user', 'it is blank. Fill it in, or delete the row.');
    const user = options.userDomain === undefined || typed.includes('@') ? typed : `${typed}@${options.userDomain}`;
    if (user !== typed) completed.add(user);
    const rows = patrons.get(user) ?? [];
    rows.push(row);
    patrons.set(user, rows);
  }
  if (patrons.size === 0) throw new BadFileError(`${sheet.place}: it has no row below its header.`);
  const warnings = [...sheet.warnings];
  const attributes = attributesOf(sheet, patrons, warnings);
  if (attributes.length === 0) {
    const problem = `${sheet.place}: it has no column of groups, such as faculty or status.`;
    throw new BadFileError([...warnings, problem].join('\n'));
  }
  return {
    attributes: attributes.map(({ name }) => name),
    users: new Map([...patrons].map(([user, rows]) => [user, attributes.map(({ valuesIn }) => valuesIn(rows))])),
    completed,
    warnings,
  };
}
