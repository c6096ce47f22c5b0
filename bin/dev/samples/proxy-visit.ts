import { type Line, stamp } from './calendar.js';
import type { Random } from './random.js';
import { SUBJECTS, type Vendor } from './vendors.js';

export const PROXY = 'libproxy.example.edu';

export interface Reader {
  readonly user: string;
  readonly group: string;
  /** An index of `SUBJECTS`. */
  readonly subject: number;
  readonly address: string;
  readonly agent: string;
}

const ASSETS = ['/static/site.css', '/static/app.js?v=12', '/static/logo.svg', '/fonts/text.woff2', '/favicon.ico'];

function rewritten(host: string): string {
  return `https://${host.replaceAll('.', '-')}.${PROXY}`;
}

/** One reader's time on the proxy, as EZproxy logs it. */
export class ProxyVisit {
  readonly lines: Line[] = [];
  readonly #random: Random;
  readonly #reader: Reader;
  readonly #session: string;
  #time: number;
  #referrer = '-';

  constructor(random: Random, reader: Reader, start: number) {
    this.#random = random;
    this.#reader = reader;
    this.#session = reader.user === '-' ? '-' : random.code(15);
    this.#time = start;
  }

  wait(low: number, high: number): void {
    this.#time += this.#random.between(low, high);
  }

  request(url: string, status: number, bytes: number, method = 'GET'): void {
    const { address, user, agent, group } = this.#reader;
    const request = `"${method} ${url} HTTP/1.1" ${status} ${bytes}`;
    const text = `${address} ${this.#session} ${user} ${stamp(this.#time)} ${request} "${this.#referrer}" "${agent}" ${group}`;
    this.lines.push({ time: this.#time, text });
  }

  /** Follows a library link to `vendor`, in one of the forms that such links take. */
  logIn(vendor: Vendor): void {
    const target = `https://${vendor.host}/`;
    const links = [
      `https://${PROXY}:443/login?url=${target}`,
      `https://login.${PROXY}:443/login?qurl=${encodeURIComponent(target)}`,
      `https://${PROXY}:443/connect?session=s${this.#session}&url=${target}`,
      `https://${PROXY}:443/login?user=${this.#reader.user}&ticket=${this.#random.code(8)}&url=${target}`,
      `https://${PROXY}:443/login?url=${rewritten(vendor.host)}/`,
    ];
    this.#referrer = this.#random.pick(['https://library.example.edu/databases', 'https://courses.example.edu/', '-']);
    this.request(links[this.#random.weighted([8, 5, 2, 1, 1])] as string, 302, 0);
    this.wait(1, 3);
  }

  /** Searches `vendor` and reads some of what comes up. */
  research(vendor: Vendor): void {
    const random = this.#random;
    const { subject, user } = this.#reader;
    const topics = SUBJECTS[subject] as readonly string[];
    const product = vendor.products?.[subject] ?? '';
    this.#page(vendor, '/');
    this.#referrer = `${rewritten(vendor.host)}/`;
    for (const asset of ASSETS.slice(0, random.between(2, ASSETS.length)))
      this.#get(vendor, asset, 200, 300 * asset.length);
    do {
      const topic = random.skewed(topics.length);
      const text = encodeURIComponent(topics[topic] as string).replaceAll('%20', '+');
      this.wait(6, 45);
      this.#page(vendor, vendor.search(text, product));
      // A topic leads to its own few items, so that searches and items are related.
      for (let left = random.between(0, 3); left > 0; left--) {
        this.#read(vendor, 1000 + subject * 1000 + topic * 50 + random.skewed(25), product);
      }
    } while (random.chance(0.3));
    if (random.chance(0.04))
      this.#get(vendor, `/alerts/new?email=${user}%40example.edu&patron=P${user.slice(1)}77`, 200, 900);
  }

  download(vendor: Vendor, item: number, product = ''): void {
    const path = vendor.download(item, product);
    const bytes = 200_000 + ((item * 7919) % 3_000_000);
    if (vendor.contentUrl) {
      this.#get(vendor, path, 302, 0);
      if (this.#random.chance(0.7)) this.request(vendor.contentUrl(item), 200, bytes);
      return;
    }
    this.#get(vendor, path, 200, bytes);
    if (this.#random.chance(0.2)) {
      // A double click, or a PDF viewer that asks for another range.
      this.wait(1, 6);
      this.#get(vendor, path, this.#random.pick([200, 206]), bytes);
    }
  }

  #read(vendor: Vendor, item: number, product: string): void {
    const random = this.#random;
    this.wait(3, 70);
    if (vendor.landing && random.chance(0.6)) {
      this.#page(vendor, vendor.landing(item, product));
      this.wait(2, 50);
    }
    // One item in thirteen lies outside the subscription.
    if (item % 13 === 0) {
      this.#get(vendor, vendor.download(item, product), 403, 1200);
      return;
    }
    if (vendor.view && random.chance(0.65)) {
      this.#page(vendor, vendor.view(item, product));
      this.#get(vendor, '/figures/1.jpg', 200, 48_000);
      this.wait(2, random.chance(0.3) ? 900 : 90);
    }
    if (random.chance(0.5)) this.download(vendor, item, product);
  }

  #page(vendor: Vendor, path: string): void {
    this.#get(vendor, path, 200, 1700 * path.length + 30_000);
    if (this.#random.chance(0.15)) this.request(`https://${vendor.host}:443${vendor.background}`, 200, 512, 'POST');
  }

  #get(vendor: Vendor, path: string, status: number, bytes: number): void {
    this.request(`https://${vendor.host}:443${path}`, status, bytes);
  }
}
