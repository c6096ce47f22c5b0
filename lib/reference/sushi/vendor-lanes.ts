import { UsageError } from '../../base/errors.js';
import type { OwnCatalog } from '../../catalog/data.js';
import type { Notify } from '../../http/client.js';
import { VendorNames } from '../counter/vendor-names.js';
import type { HeldMonth } from './held-months.js';
import { DEFAULT_REPORTS, type Vendor } from './vendor.js';
import type { Entry } from './vendors-file.js';

/** Spells each entry's database as the lake does, and sets aside an entry whose counts would replace an earlier one's. */
export function withDatabases(
  entries: readonly Entry[],
  { catalog, held }: { readonly catalog: OwnCatalog | undefined; readonly held: readonly HeldMonth[] },
  warn: Notify,
): Entry[] {
  const names = new VendorNames(catalog, [...new Set(held.map((row) => row.database_name))]);
  const taken = new Set<string>();
  return entries.map((entry) => {
    if (!('url' in entry)) return entry;
    let database = entry.database;
    try {
      const { name, warning } = names.chosen(database);
      // Nothing has been loaded yet, and the vendor may still fail.
      if (warning) warn(warning.replace('the reports were loaded', 'its reports go'));
      database = name;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return { database, problem: error.message };
    }
    const keys = (entry.reports ?? DEFAULT_REPORTS).map((report) => `${entry.release} ${report} ${database}`);
    if (keys.some((key) => taken.has(key))) {
      const cause = 'An earlier entry fetches the same report for this database, and one would replace the other.';
      return { database, problem: `${cause} Give each account a database name of its own.` };
    }
    for (const key of keys) taken.add(key);
    return { ...entry, database };
  });
}

/**
 * Groups the vendors that must take turns: those on one host, and those of one database. Release 5.1 goes first, so
 * that 5.0 fills in only the months that it lacks.
 */
export function lanesOf(vendors: readonly Vendor[]): Vendor[][] {
  const hostOf = ({ url }: Vendor): string => new URL(url).host;
  const hosts = new Map(vendors.map((vendor) => [vendor, hostOf(vendor)]));
  let lanes: Vendor[][] = [];
  for (const vendor of vendors) {
    const isKin = (other: Vendor): boolean =>
      other.database === vendor.database || hosts.get(other) === hosts.get(vendor);
    const shared = lanes.filter((lane) => lane.some(isKin));
    lanes = [...lanes.filter((lane) => !shared.includes(lane)), [...shared.flat(), vendor]];
  }
  return lanes.map((lane) => lane.sort((a, b) => b.release.localeCompare(a.release)));
}
