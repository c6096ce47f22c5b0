// Brings a fragment that earlier scrubbing rules wrote up to today's, as far as that can be done without its raw lines.
import { copyFile } from 'node:fs/promises';
import { memo } from '../../base/memo.js';
import { feedNamed } from '../../config/config.js';
import { parquetFiles, type Workspace } from '../../duckdb/duck.js';
import { readBatches } from '../../duckdb/row-reader.js';
import { fragmentColumns } from '../../lake/fragments.js';
import { REDACTED } from '../../text/redacted.js';
import { hostIsUser, splitStored, withoutUser } from '../../url/stored-origin.js';
import { type UrlRules, urlRules } from '../scan/url-rules.js';
import { SCRUB_VERSION, scrubMark, scrubVersionOf } from '../scrub-version.js';
import type { Services } from '../services.js';

/** The columns of a fragment that scrubbing may change. */
const shape = { url: 'text', host: 'text', referrer_host: 'text', item_id: 'text', search_text: 'text' } as const;
const scrubbedColumns = Object.keys(shape) as (keyof typeof shape)[];
const readColumns = [...scrubbedColumns, 'feed', 'visitor'] as const;

type StoredRow = Record<(typeof readColumns)[number], string | null>;

function readRows(workspace: Workspace, path: string, read: (row: StoredRow) => void): Promise<void> {
  return readBatches(workspace.connection, `SELECT ${readColumns} FROM ${parquetFiles([path])}`, (batch) => {
    const columns = readColumns.map((name) => [name, batch.texts(name)] as const);
    for (let at = 0; at < batch.rows; at++) {
      read(Object.fromEntries(columns.map(([name, texts]) => [name, texts.copy(at) || null])) as StoredRow);
    }
  });
}

/**
 * Makes a test for hosts that are really users. A referrer or a dropped line has no URL to show that. But the name's
 * pseudonym may be that of one of the fragment's visitors, or another row's URL may give the name away.
 */
async function usersAmongHosts(
  workspace: Workspace,
  path: string,
  { key }: Services,
): Promise<(host: string) => boolean> {
  const visitors = new Set<string | null>();
  const users = new Set<string>();
  await readRows(workspace, path, ({ visitor, host, url }) => {
    visitors.add(visitor);
    // A name with a dot may be a real host, which one odd URL must not take from all the others.
    if (url && host && !host.includes('.') && hostIsUser(splitStored(url, host))) users.add(host);
  });
  return memo((host) => users.has(host) || visitors.has(key.pseudonym('user', host)));
}

/** A collection's item and search, read again now that the URL's path and query have changed from `before` to `after`. */
function collectionValues(row: StoredRow, before: string, after: string, rules: UrlRules): Partial<StoredRow> {
  const [was, is] = [before, after].map((rest) => rules.collectionUse?.(rest, ''));
  if (is && was?.itemId === row.item_id && was.searchText === row.search_text) {
    return { item_id: is.itemId, search_text: is.searchText };
  }
  // Today's patterns are not those that read this row, so its values are scrubbed as they stand.
  const scrub = (value: string | null): string | null => value && rules.scrubber.scrubStored(`/${value}`).slice(1);
  return { item_id: scrub(row.item_id), search_text: scrub(row.search_text) };
}

function rescrubRow(row: StoredRow, rules: UrlRules, isUser: (host: string) => boolean): StoredRow {
  const unlessUser = (host: string | null): string | null => (host !== null && isUser(host) ? null : host);
  const hosts = { host: unlessUser(row.host), referrer_host: unlessUser(row.referrer_host) };
  if (row.url === null) return { ...row, ...hosts };
  const stored = splitStored(row.url, row.host);
  let { origin, rest } = stored;
  if (hosts.host !== row.host || hostIsUser(stored)) {
    const url = withoutUser(stored);
    const real = url.startsWith(stored.scheme + REDACTED) ? undefined : rules.unwrapper.unwrap(url, '');
    hosts.host = real?.origin.host ?? null;
    ({ origin, rest } = real ? { origin: real.origin.text, rest: real.rest } : splitStored(url, null));
  }
  rest = rules.scrubber.scrubStored(rest);
  const values = rest === stored.rest ? {} : collectionValues(row, stored.rest, rest, rules);
  return { ...row, ...hosts, ...values, url: origin + rest };
}

/**
 * The path of a copy of a fragment under today's scrubbing rules, with the same rows in the same order. `undefined` if
 * the fragment is marked as being under them already.
 */
async function rescrubbedCopy(workspace: Workspace, path: string, services: Services): Promise<string | undefined> {
  if ((await scrubVersionOf(workspace, path)) >= SCRUB_VERSION) return undefined;
  const rulesOf = memo((feed) => urlRules(feedNamed(services.config, feed), services.catalog));
  const isUser = await usersAmongHosts(workspace, path, services);
  const scrubbed = workspace.rows(shape);
  await readRows(workspace, path, (stored) => {
    const row = rescrubRow(stored, rulesOf(stored.feed ?? ''), isUser);
    for (const name of scrubbedColumns) scrubbed.row[name].set(row[name]);
    scrubbed.endRow();
  });
  scrubbed.close();
  const others = `SELECT * EXCLUDE (${scrubbedColumns}) FROM ${parquetFiles([path])}`;
  const query = `FROM (${others}) AS others POSITIONAL JOIN ${scrubbed.sql} AS scrubbed`;
  return workspace.toParquet(fragmentColumns, query, 'fragment', scrubMark());
}

/**
 * Takes the local `path` of the fragment `key`, and returns a path that holds it under today's scrubbing rules. An `own`
 * fragment, which is of the day being built, is replaced in the lake too, so that the work is done once. A neighbour's
 * is left to its own day, its only writer, but is still read scrubbed: duplicates are found by comparing URLs.
 */
export async function rescrubbed(
  { key, path, own }: { readonly key: string; readonly path: string; readonly own: boolean },
  workspace: Workspace,
  services: Services,
): Promise<string> {
  const copy = await rescrubbedCopy(workspace, path, services);
  if (copy && own) {
    // An upload may take its file away.
    await copyFile(copy, `${copy}.upload`);
    await services.lake.upload(key, `${copy}.upload`);
  }
  return copy ?? path;
}
