import type { KnownNames, Names } from '../names.js';
import { nameKey } from './words.js';

interface NamedRow {
  readonly database: string;
  readonly year: number;
  readonly package?: string;
  readonly row: { readonly number: number };
}

export type Matched<Row> = Row & {
  /** Tells apart rows that name one database in different words, such as two of its collections. */
  readonly part: string;
  /** The name as it was typed. */
  readonly givenName: string;
};

/**
 * Looks up the name of each row of subscriptions, and adds to `warnings` whatever is not an exact match of a database.
 * Where different names of one year match one database, a row without a package becomes a package under the name that
 * it was given, so that each keeps its cost. So does a row that is named as one of `titlePackages`.
 */
export function matchedRows<Row extends NamedRow>(
  rows: readonly Row[],
  names: KnownNames,
  titlePackages: Names,
  warnings: Set<string>,
): { row: Matched<Row>; name: string | undefined }[] {
  const matches = new Map([...new Set(rows.map((row) => row.database))].map((typed) => [typed, names.lookUp(typed)]));
  const placeOf = (row: Row): string => `${row.year} ${matches.get(row.database)?.name}`;
  const parts = new Map<string, Set<string>>();
  for (const row of rows.filter((each) => !each.package))
    parts.set(placeOf(row), (parts.get(placeOf(row)) ?? new Set<string>()).add(nameKey(row.database)));

  return rows.map((given) => {
    const row = { ...given, part: nameKey(given.database), givenName: given.database };
    const match = matches.get(row.database) ?? names.lookUp(row.database);
    const titlePackage = titlePackages.find(row.package ?? row.database);
    if (titlePackage !== undefined) {
      warnings.add(`${titlePackage} is a package of titles, so only the use of those titles counts for it.`);
      return { row: { ...row, package: titlePackage }, name: match.name };
    }
    if (match.name === undefined) {
      warnings.add(
        `Row ${row.row.number}: ${match.problem} Its use cannot be measured. The catalogue can be given a new database or alias.`,
      );
      return { row, name: undefined };
    }
    const { name, kind, isExact } = match;
    if (!isExact) {
      const whole = kind === 'database' ? ', and is set against all use there' : '';
      warnings.add(`"${row.database}" was taken as ${name}${whole}.`);
    }
    if (kind === 'product')
      warnings.add(
        `${name} is an aggregator's product. Only sessions that name it count, so its use may be far too low. The report says if it cannot be measured.`,
      );
    const isOneOfSeveral = !row.package && !isExact && (parts.get(placeOf(row))?.size ?? 0) > 1;
    return { row: isOneOfSeveral ? { ...row, package: row.database } : row, name };
  });
}
