import type { Period } from '../base/calendar.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Config } from '../config/config.js';
import { allRows, type QueryEngine } from '../query/engine.js';
import { replaceAll } from '../query/sql.js';
import { ITEM } from '../views/metrics.js';
import { defaultViewSettings } from '../views/settings.js';
import { viewSql } from '../views/sql.js';
import { inPeriod, isOneOf } from '../views/sql-text.js';

export interface UnnamedDomain {
  readonly domain: string;
  readonly requests: number;
  /** The domain's hosts, the busiest first. */
  readonly hosts: readonly string[];
}

/** How much of the served traffic to vendors has a database. */
export interface NamedTraffic {
  readonly requests: number;
  readonly named: number;
  /** The domains that have requests without a database, the busiest first. */
  readonly unnamed: readonly UnnamedDomain[];
}

export interface Shape {
  readonly database_name: string;
  readonly host: string;
  /** A path, with `#` for each number, id or title. */
  readonly shape: string;
  readonly requests: number;
}

export interface UncountedRedirects {
  readonly database_name: string;
  readonly uncounted: number;
  readonly counted: number;
}

const SHAPES_PER_DATABASE = 5;

/** Finds the gaps in the catalogue: the proxy feeds' requests of a period that got no database or no action. */
export class Discovery {
  private readonly isProxied: string;
  private readonly requests: string;
  private readonly proxyHosts: readonly string[];

  constructor(
    private readonly engine: QueryEngine,
    config: Config,
    period: Period,
  ) {
    const collections = config.feeds.filter(({ profile }) => profile === 'collection').map(({ name }) => name);
    this.isProxied = `${inPeriod(period)} AND NOT (${isOneOf('feed', collections)})`;
    this.requests = `FROM requests WHERE ${this.isProxied}`;
    this.proxyHosts = config.feeds.flatMap(({ proxyHosts }) => proxyHosts.flatMap((host) => [host, `login.${host}`]));
  }

  /**
   * Counts the served requests with and without a database. It leaves out the proxy's own pages and the hosts that
   * `catalog` ignores, as they are no vendor's traffic.
   */
  async coverage(catalog: Catalog): Promise<NamedTraffic> {
    const hosts = await allRows<{ domain: string; host: string; named: boolean; requests: number }>(
      this.engine,
      `SELECT domain, host, database_name IS NOT NULL AS named, sum(served) AS requests
       FROM (${viewSql('all-activity', defaultViewSettings)}) AS a
       WHERE ${this.isProxied} AND served > 0 AND host IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 4 DESC, 2`,
    );
    const domains = new Map<string, UnnamedDomain>();
    let [all, named] = [0, 0];
    for (const { domain, host, requests, named: isNamed } of hosts) {
      if (!isNamed && (catalog.ignores(host) || this.proxyHosts.includes(host))) continue;
      all += requests;
      if (isNamed) named += requests;
      else {
        const known = domains.get(domain) ?? { requests: 0, hosts: [] };
        domains.set(domain, { domain, requests: known.requests + requests, hosts: [...known.hosts, host] });
      }
    }
    return { requests: all, named, unnamed: [...domains.values()].sort((a, b) => b.requests - a.requests) };
  }

  /**
   * Lists the busiest shapes of path that got no action. `databases` is how many databases to cover, starting with the
   * one that has the most such requests.
   */
  shapes(databases: number): Promise<Shape[]> {
    const path = "regexp_extract(url, '^[^/]*//[^/?]*([^?;]*)', 1)";
    const withoutIds = replaceAll(this.engine, path, '[^/]*[0-9%][^/.]*', '#');
    const shape = replaceAll(this.engine, withoutIds, '[^/.-]*-[^/.-]*-[^/.-]*-[^/.]*', '#');
    return allRows<Shape>(
      this.engine,
      `SELECT database_name, host, shape, requests FROM (
         SELECT *, dense_rank() OVER (ORDER BY total DESC, database_name) AS place FROM (
           SELECT *, sum(requests) OVER (PARTITION BY database_name) AS total,
             row_number() OVER (PARTITION BY database_name ORDER BY requests DESC, host, shape) AS own_place
           FROM (
             SELECT database_name, host, ${shape} AS shape, count(*) AS requests
             ${this.requests} AND served AND action IS NULL AND database_name IS NOT NULL GROUP BY 1, 2, 3
           ) AS shapes
         ) AS summed
       ) AS placed WHERE place <= ${databases} AND own_place <= ${SHAPES_PER_DATABASE} ORDER BY place, own_place`,
    );
  }

  /**
   * The databases at which most downloads, each item once per session, got only a redirect that no rule counts. A
   * refusal is no such redirect, nor is a leg of a download that counted.
   */
  uncountedRedirects(): Promise<UncountedRedirects[]> {
    // The legs of a fetch share its item_id. Where none names an item, only their nearness in time joins them.
    const unnamed = 'CASE WHEN served AND item_id IS NULL THEN ts END';
    const over = 'PARTITION BY session_id, database_name ORDER BY ts';
    return allRows<UncountedRedirects>(
      this.engine,
      `SELECT * FROM (
         SELECT database_name, count(CASE WHEN NOT is_served THEN 1 END) AS uncounted, count(CASE WHEN is_served THEN 1 END) AS counted
         FROM (
           SELECT database_name, session_id, item, bool_or(served) AS is_served
           FROM (
             SELECT database_name, session_id, ${ITEM} AS item, served, item_id IS NULL AND (
                 ts <= max(${unnamed}) OVER (${over}) + INTERVAL '1' MINUTE
                 OR ts >= min(${unnamed}) OVER (${over} DESC) - INTERVAL '1' MINUTE
               ) AS is_leg
             ${this.requests} AND action = 'download' AND database_name IS NOT NULL
               AND (served OR status IN (302, 303, 307) AND NOT via_login AND NOT coalesce(denied, false))
           ) AS downloads WHERE served OR NOT coalesce(is_leg, false)
           GROUP BY 1, 2, 3
         ) AS items GROUP BY 1
       ) AS counts WHERE uncounted > counted ORDER BY uncounted DESC, 1`,
    );
  }
}
