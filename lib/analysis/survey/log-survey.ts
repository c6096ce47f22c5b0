import { Calendar, MINUTE } from '../../base/calendar.js';
import { memo } from '../../base/memo.js';
import type { Catalog } from '../../catalog/catalog.js';
import { defaultFeed } from '../../config/config.js';
import type { Block } from '../../log/block.js';
import { Role } from '../../log/format.js';
import { type LineParser, NO_STATUS } from '../../log/line-parser.js';
import { COMMENT, LineReader } from '../../log/line-reader.js';
import type { LineSink } from '../../log/lines.js';
import { userPattern } from '../../text/user-pattern.js';
import { domainOf } from '../../url/domains.js';
import { loginTarget } from '../../url/login.js';
import { vendorHost } from '../../url/proxy-hosts.js';
import { SoftwareRecogniser, type SoftwareSettings } from './repository-software.js';

const ITEM_PATH = userPattern(defaultFeed('').item);
const MOST_HOSTS = 5000;
/** A load balancer logs whole URLs, as a proxy does, but they are those of the site behind it. */
const LOAD_BALANCER_FORMATS = ['alb', 'elb'];
const WRAPPED_PATH = /^\/https?\/[\w-]+\.[\w.-]+/;

/** Whether a line's time is read alike in every zone, because it has an offset or counts from 1970. */
function hasAbsoluteTime(formats: readonly string[], block: Block, start: number, end: number): boolean {
  const [here, there] = ['UTC', 'Asia/Tokyo'].map((zone) => {
    const parser = new LineReader(formats, new Calendar(zone)).read(block, start, end);
    return parser === COMMENT ? undefined : parser?.time;
  });
  return here === there;
}

/**
 * Collects what a log's lines say about its server, so that `carrel init` can propose a config. It keeps nothing about
 * a reader.
 */
export class Survey implements LineSink {
  lines = 0;
  fitting = 0;
  earliest = Number.POSITIVE_INFINITY;
  /** The number of lines whose request went through a proxy to another site. */
  proxied = 0;
  /** The number of lines whose path is an ARK. */
  itemPaths = 0;
  /** Whether the first line's time is a clock's reading with no offset from UTC. */
  hasLocalTimes = false;
  /** The fields that have a value in at least one line. */
  readonly filled = new Set<Role>();
  /** The offset from UTC that the log gives, by quarter of an hour. */
  readonly offsets = new Map<number, number>();
  private readonly loginHosts = new Set<string>();
  private readonly hosts = new Set<string>();
  private readonly recogniser = new SoftwareRecogniser();
  private readonly isRewritten = memo((host) => this.suffixOf(host) !== undefined);
  private formats: readonly string[] = [];
  private reader = new LineReader([], new Calendar('UTC'));

  constructor(private readonly catalog: Catalog) {}

  /** Call this before the lines of each log. */
  startLog(formats: readonly string[]): void {
    this.formats = formats;
    this.reader = new LineReader(formats, new Calendar('UTC'));
  }

  overlong(): void {
    this.lines++;
  }

  line(block: Block, start: number, end: number): void {
    const parser = this.reader.read(block, start, end);
    if (parser === COMMENT) return;
    this.lines++;
    if (!parser) return;
    if (this.fitting++ === 0) this.hasLocalTimes = !hasAbsoluteTime(this.formats, block, start, end);
    this.earliest = Math.min(this.earliest, parser.time);
    this.offsets.set(parser.time - (parser.time % (15 * MINUTE)), parser.offset);
    for (const role of [Role.User, Role.Session, Role.Agent, Role.Referrer, Role.Host]) {
      if (parser.text(role) !== '') this.filled.add(role);
    }
    this.addRequest(parser);
  }

  /** The settings for the software that a collection runs on, unless more of its paths are ARKs. */
  software(): SoftwareSettings | undefined {
    return this.recogniser.settings(this.itemPaths);
  }

  /** Guesses the proxy's own hosts, from the hosts of login links and the suffixes behind vendors' hosts. */
  proxyHosts(): string[] {
    const suffixes = [...this.hosts].flatMap((host) => this.suffixOf(host) ?? []);
    const all = new Set(
      [...this.loginHosts, ...suffixes].map((host) => this.suffixOf(host) ?? host.replace(/^login\./, '')),
    );
    return [...all].filter((host) => !host.endsWith('.openathens.net')).sort();
  }

  private addRequest(parser: LineParser): void {
    const target = parser.block.text(parser.target.start, parser.target.end);
    const [, urlHost, rest = target] = /^https?:\/\/([\w.-]+)(?::\d*)?(.*)/i.exec(target) ?? [];
    const host = (urlHost ?? /^[\w.-]+/.exec(parser.text(Role.Host))?.[0])?.toLowerCase();
    const referrer = /^https?:\/\/([\w.-]+)/i.exec(parser.text(Role.Referrer))?.[1]?.toLowerCase();
    if (urlHost) this.filled.add(Role.Host);
    for (const each of [host, referrer]) if (each && this.hosts.size < MOST_HOSTS) this.hosts.add(each);
    if (host && this.leadsAway(host, loginTarget(rest))) this.loginHosts.add(host);
    const isProxied =
      (urlHost && !this.formats.some((format) => LOAD_BALANCER_FORMATS.includes(format))) ||
      (host && this.isRewritten(host)) ||
      WRAPPED_PATH.test(rest);
    if (isProxied) this.proxied++;
    else if (rest.includes('/ark:') && ITEM_PATH.test(rest)) this.itemPaths++;
    else this.recogniser.add(rest.replace(/\?.*/, ''), parser.status === NO_STATUS ? null : parser.status);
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
