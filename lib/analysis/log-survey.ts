import { Calendar, MINUTE } from '../base/calendar.js';
import type { Catalog } from '../catalog/catalog.js';
import { defaultFeed } from '../config/config.js';
import type { Block } from '../log/block.js';
import { Role } from '../log/format.js';
import { COMMENT, LineReader } from '../log/line-reader.js';
import type { LineSink } from '../log/lines.js';
import { userPattern } from '../text/user-pattern.js';
import { domainOf } from '../url/domains.js';
import { loginTarget } from '../url/login.js';
import { vendorHost } from '../url/proxy-hosts.js';

const ITEM_PATH = userPattern(defaultFeed('').item);
const MOST_HOSTS = 5000;

/**
 * Collects what a log's lines say about its server, so that `carrel init` can propose a config. It keeps nothing about
 * a reader.
 */
export class Survey implements LineSink {
  lines = 0;
  fitting = 0;
  earliest = Number.POSITIVE_INFINITY;
  /** The number of lines whose request is a whole URL, as a proxy logs it, and not just a path. */
  whole = 0;
  itemPaths = 0;
  /** The fields that have a value in at least one line. */
  readonly filled = new Set<Role>();
  /** The offset from UTC that the log gives, by quarter of an hour. */
  readonly offsets = new Map<number, number>();
  private readonly loginHosts = new Set<string>();
  private readonly hosts = new Set<string>();
  private readonly reader: LineReader;

  constructor(
    readonly format: string,
    private readonly catalog: Catalog,
  ) {
    this.reader = new LineReader([format], new Calendar('UTC'));
  }

  overlong(): void {
    this.lines++;
  }

  line(block: Block, start: number, end: number): void {
    const parser = this.reader.read(block, start, end);
    if (parser === COMMENT) return;
    this.lines++;
    if (!parser) return;
    this.fitting++;
    this.earliest = Math.min(this.earliest, parser.time);
    this.offsets.set(parser.time - (parser.time % (15 * MINUTE)), parser.offset);
    for (const role of [Role.User, Role.Session, Role.Agent, Role.Referrer, Role.Host]) {
      if (parser.text(role) !== '') this.filled.add(role);
    }
    const target = parser.block.text(parser.target.start, parser.target.end);
    const [, host, rest = target] = /^https?:\/\/([\w.-]+)(?::\d*)?(.*)/i.exec(target) ?? [];
    const referrer = /^https?:\/\/([\w.-]+)/i.exec(parser.text(Role.Referrer))?.[1];
    if (host) this.whole++;
    if (rest.includes('/ark:') && ITEM_PATH.test(rest)) this.itemPaths++;
    for (const each of [host, referrer]) if (each && this.hosts.size < MOST_HOSTS) this.hosts.add(each.toLowerCase());
    if (host && this.leadsAway(host.toLowerCase(), loginTarget(rest))) this.loginHosts.add(host.toLowerCase());
  }

  /** Guesses the proxy's own hosts, from the hosts of login links and the suffixes behind vendors' hosts. */
  proxyHosts(): string[] {
    const suffixes = [...this.hosts].flatMap((host) => this.suffixOf(host) ?? []);
    const all = new Set(
      [...this.loginHosts, ...suffixes].map((host) => this.suffixOf(host) ?? host.replace(/^login\./, '')),
    );
    return [...all].filter((host) => !host.endsWith('.openathens.net')).sort();
  }

  private isVendor(host: string): boolean {
    return this.catalog.databaseOn(host) !== null;
  }

  /**
   * Whether a login link leads to another site, as a proxy's does. Other sites have login pages too, but theirs lead
   * back to themselves.
   */
  private leadsAway(host: string, target: string | undefined): boolean {
    const to = /^\w+:\/\/([\w.-]+)/.exec(target ?? '')?.[1]?.toLowerCase();
    return to !== undefined && !this.isVendor(host) && domainOf(to) !== domainOf(host);
  }

  private suffixOf(host: string): string | undefined {
    if (this.isVendor(host)) return undefined;
    const labels = host.split('.');
    // The shortest suffix is tried first, so that `www.nature.com.au.PROXY` does not give `au.PROXY`.
    const suffixes = labels.slice(2).map((_, index) => labels.slice(-2 - index).join('.'));
    return suffixes.find((suffix) => {
      const inner = vendorHost(host, [suffix], this.catalog);
      return inner !== host && suffix.split('.').length > 2 && this.isVendor(inner) && !/\.idm\.oclc\.org$/.test(host);
    });
  }
}
