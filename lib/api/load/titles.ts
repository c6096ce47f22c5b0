import { titleShares } from '../../analysis/title-shares.js';
import { QueryError, UsageError } from '../../base/errors.js';
import { titlesTable } from '../../lake/title-tables.js';
import { type AddedLists, addLists } from '../../reference/kbart/add-lists.js';
import { TitleList } from '../../reference/kbart/title-list.js';
import { placeFinder } from '../../reference/kbart/title-urls.js';
import { tidy } from '../../reference/sheets/csv.js';
import { linkTitles } from '../../reference/titles/link-titles.js';
import { counted, grouped } from '../../text/counts.js';
import type { Backend, QueryableLake } from '../backend.js';
import type { Warn } from '../options.js';
import { chosenDatabase } from './chosen-database.js';
import type { LoadOptions } from './options.js';

export interface LoadedTitleList {
  readonly path: string;
  /** The rows that were loaded, which the odd ones are not among. */
  readonly rows: number;
  readonly oddRows: number;
  readonly withoutDatabase: number;
}

export interface LoadedTitles {
  readonly kind: 'titles';
  readonly lists: readonly LoadedTitleList[];
  /** The rows loaded from all the lists. */
  readonly rows: number;
  /** How many of them `titles` did not have. */
  readonly added: number;
  /** The earlier rows that `replace` took out first. */
  readonly dropped: number;
  /** Each database's uses, and how many of them now have a title. Null if the query failed. */
  readonly shares: readonly { readonly database_name: string; readonly uses: number; readonly titled: number }[] | null;
}

async function platformNamed(typed: string, lake: QueryableLake, warn: Warn): Promise<string> {
  const { name, kind } = await chosenDatabase(typed, lake, warn);
  if (kind === 'database') return name;
  throw new UsageError(`--database: "${name}" is a product. Give its platform here, and the product as --package.`);
}

function databaseWarnings({ path, databases, rows, platform }: TitleList, database: string | undefined): string[] {
  if (database !== undefined && !databases.has(database))
    return [`${path}: --database was not used, since every title_url names another database.`];
  const without = databases.get(null);
  if (without === undefined) return [];
  const remedy =
    platform === null
      ? "If they are one platform's, load the list again with --database NAME"
      : `If they are on ${platform} like the rest, load the list again with --database "${platform}"`;
  return [
    `${path}: No title_url names a database in ${grouped(without)} of ${counted(rows, 'row')}, which match by ISSN or ISBN alone. ` +
      `${remedy}, so that they match by title_id too.`,
  ];
}

function sharesOf(backend: Backend): Promise<LoadedTitles['shares']> {
  return backend
    .read(({ engine }) => titleShares(engine))
    .catch((error: unknown) => {
      if (!(error instanceof QueryError)) throw error;
      backend.surroundings.warn(`The titles could not be compared with the lake: ${error.message}`);
      return null;
    });
}

export async function loadTitles(
  backend: Backend,
  paths: readonly string[],
  options: LoadOptions,
): Promise<LoadedTitles> {
  const { warn } = backend.surroundings;
  const inPackage = options.package === undefined ? undefined : tidy(options.package);
  if (inPackage === '') throw new UsageError('--package: give the name of the package.');
  let lists: TitleList[] = [];
  let change: Omit<AddedLists, 'query'> = { added: 0, dropped: 0, droppedPackages: [] };
  // The catalogue is read within the change, since that is when a local lake takes up an edited config.
  const database = await backend.changeReferences(async (_, references) => {
    const { placeOf, named } = await backend.read(async (lake) => ({
      placeOf: placeFinder(lake.config),
      named: options.database === undefined ? undefined : await platformNamed(options.database, lake, warn),
    }));
    const settled = { ...options, database: named, package: inPackage };
    await references(titlesTable, async (present, workspace) => {
      lists = [];
      for (const path of paths) lists.push(await TitleList.open(path, placeOf, settled));
      const { query, ...counts } = await addLists(present, lists, settled, workspace);
      change = counts;
      return query;
    });
    await linkTitles(references);
    return named;
  });
  for (const warning of lists.flatMap((list) => [...list.warnings, ...databaseWarnings(list, database)])) warn(warning);
  if (inPackage === undefined && change.droppedPackages.length > 0)
    warn(`--replace also took titles out of "${change.droppedPackages.join('", "')}". Load each again with --package.`);
  return {
    kind: 'titles',
    lists: lists.map(({ path, rows, oddRows, databases }) => ({
      path,
      rows,
      oddRows,
      withoutDatabase: databases.get(null) ?? 0,
    })),
    rows: lists.reduce((sum, { rows }) => sum + rows, 0),
    added: change.added,
    dropped: change.dropped,
    shares: await sharesOf(backend),
  };
}
