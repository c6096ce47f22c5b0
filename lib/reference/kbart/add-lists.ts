import { UsageError } from '../../base/errors.js';
import { sqlText, type Workspace } from '../../duckdb/duck.js';
import { written } from '../changes.js';
import { LISTED_COLUMNS, type TitleList } from './title-list.js';

export interface AddOptions {
  readonly database?: string;
  readonly package?: string;
  readonly replace?: boolean;
}

export interface AddedLists {
  /** SQL for all the rows of `titles`. */
  readonly query: string;
  /** The rows that the table did not have. */
  readonly added: number;
  /** The earlier rows that `replace` took out, and the packages that they were in. */
  readonly dropped: number;
  readonly droppedPackages: readonly string[];
}

const literal = (text: string | null | undefined): string => (text ? sqlText(text) : 'NULL::VARCHAR');

// A row is the same after a spreadsheet has taken the zeros off its code, or made the first day of its last month.
const IDENTITY = `md5_number(lower(concat_ws(chr(9), ${[
  ...['title', 'kind', 'print_issn', 'online_issn', 'print_isbn', 'online_isbn', 'title_url', 'publisher', 'embargo'],
  ...['coverage_depth', 'package', "ltrim(title_id, '0')", "ltrim(preceding_title_id, '0')"],
  ...['first_issue::VARCHAR', 'left(last_issue::VARCHAR, 7)'],
].map((part) => `coalesce(${part}, '')`)})))`;

/** Reads the lists, and returns SQL for their rows. `list` counts the lists, and `place` the rows of them all. */
async function listedRows(
  lists: readonly TitleList[],
  { database, package: inPackage }: AddOptions,
  workspace: Workspace,
): Promise<string> {
  async function* rows(): AsyncGenerator<(string | number | null)[]> {
    let place = 0;
    for (const [at, list] of lists.entries()) {
      for await (const title of list.titles()) yield [at + 1, place++, ...LISTED_COLUMNS.map((name) => title[name])];
    }
  }
  const source = await written(workspace, ['list', 'place', ...LISTED_COLUMNS], rows());
  const ofList = (value: (list: TitleList) => string | null): string =>
    `[${lists.map((list) => literal(value(list)))}][list::INTEGER]`;
  const platform = ofList((list) => list.platform);
  return `(SELECT * REPLACE (list::INTEGER AS list, place::INTEGER AS place, first_issue::DATE AS first_issue,
        last_issue::DATE AS last_issue),
      ${literal(inPackage)} AS package, coalesce(url_database, ${literal(database)}) AS database_name,
      CASE WHEN coalesce(database_name, ${platform}) = ${platform} THEN lower(title_id) END AS listed_key,
      ${ofList((list) => list.listedOn)}::DATE AS listed_on
    FROM ${source})`;
}

/** The condition on the earlier rows that `replace` takes out. */
function replacedRows(lists: readonly TitleList[], { database, package: inPackage, replace }: AddOptions): string {
  if (!replace) return 'false';
  if (inPackage !== undefined) return `lower(package) = lower(${sqlText(inPackage)})`;
  if (database !== undefined) {
    if (lists.some((list) => list.databases.has(database))) return `database_name = ${sqlText(database)}`;
    throw new UsageError(
      `--replace would empty ${database}, since every title_url is another database's. Check --database.`,
    );
  }
  // A publisher's list links a few transferred journals to their new platform, whose titles it must not wipe out.
  const databases = lists.flatMap((list) => list.platform ?? [...list.databases.keys()].flatMap((name) => name ?? []));
  if (databases.length > 0) return `database_name IN (${databases.map(sqlText)})`;
  throw new UsageError(
    '--replace: no title_url names a database. Say what to start afresh, with --database or --package.',
  );
}

/** Adds lists to the `present` rows of `titles`. Only digests of the rows are compared, to keep memory low. */
export async function addLists(
  present: string,
  lists: readonly TitleList[],
  options: AddOptions,
  workspace: Workspace,
): Promise<AddedLists> {
  const valuesOf = async (sql: string): Promise<unknown[]> =>
    (await workspace.connection.runAndReadAll(sql)).getRowsJS()[0] ?? [];
  const [spelled] = await valuesOf(
    `SELECT package FROM (${present}) WHERE lower(package) = lower(${literal(options.package)}) LIMIT 1`,
  );
  const inPackage = typeof spelled === 'string' && !options.replace ? spelled : options.package;
  const listed = await listedRows(lists, { ...options, package: inPackage }, workspace);
  const replaced = replacedRows(lists, options);
  const kept = `(SELECT *, row_number() OVER () AS place FROM (${present}) WHERE (${replaced}) IS NOT TRUE)`;
  // A list may have rows that differ only in columns that are not stored. `copy` keeps each of them.
  await workspace.run(`
    CREATE TEMP TABLE offered AS
      SELECT digest, copy, min(place) AS place, min(list) AS list, max(listed_on) AS listed_on,
        max(database_name) AS database_name, bool_or(by_url) AS by_url, max(title_key) AS title_key,
        max(listed_key) AS listed_key, max(subject) AS subject
      FROM (SELECT *, row_number() OVER (PARTITION BY list, digest ORDER BY subject, place) AS copy
        FROM (SELECT ${IDENTITY} AS digest, list, place, listed_on, database_name, url_database IS NOT NULL AS by_url,
          title_key, listed_key, subject FROM ${listed}))
      GROUP BY digest, copy;
    CREATE TEMP TABLE repeats AS
      SELECT earlier.place AS earlier_place, offered.place
      FROM (SELECT *, row_number() OVER (PARTITION BY digest, database_name ORDER BY subject, place) AS copy
        FROM (SELECT ${IDENTITY} AS digest, place, database_name, subject FROM ${kept})) AS earlier
      JOIN offered USING (digest, copy)
      WHERE by_url OR coalesce(earlier.database_name = offered.database_name, true);
    CREATE TEMP TABLE fresh AS FROM offered ANTI JOIN repeats USING (place)`);
  const [added, dropped, droppedPackages] = await valuesOf(
    `SELECT (SELECT count(*) FROM fresh), count(*), list_sort(list(DISTINCT package) FILTER (package IS NOT NULL))
    FROM (${present}) WHERE ${replaced}`,
  );
  // A repeat also brings what was not known before: a database from --database or the catalogue, or a subject.
  const query = `
    SELECT kept.* EXCLUDE (place) REPLACE (
      greatest(kept.listed_on, again.listed_on) AS listed_on,
      coalesce(again.database_name, kept.database_name) AS database_name,
      CASE WHEN again.by_url THEN again.title_key ELSE kept.title_key END AS title_key,
      coalesce(kept.listed_key, again.listed_key) AS listed_key,
      CASE WHEN again.listed_on < kept.listed_on THEN coalesce(kept.subject, again.subject)
        ELSE coalesce(again.subject, kept.subject) END AS subject)
    FROM ${kept} AS kept
    LEFT JOIN (FROM repeats JOIN offered USING (place)) AS again ON again.earlier_place = kept.place
    UNION ALL BY NAME
    SELECT listed.* EXCLUDE (list, place, url_database)
        REPLACE (fresh.listed_on AS listed_on, fresh.listed_key AS listed_key, fresh.subject AS subject),
      (SELECT coalesce(max(load_number), 0) FROM ${kept}) + numbered.number AS load_number
    FROM ${listed} AS listed JOIN fresh USING (place)
    JOIN (SELECT list, row_number() OVER (ORDER BY list) AS number FROM fresh GROUP BY list) AS numbered
      ON numbered.list = fresh.list`;
  return {
    query,
    added: Number(added),
    dropped: Number(dropped),
    droppedPackages: (droppedPackages as string[] | null) ?? [],
  };
}
