import { z } from 'zod';
import { HOUR, MINUTE, SECOND } from '../../base/calendar.js';
import { CarrelError } from '../../base/errors.js';
import { originOf } from '../../http/address.js';
import { Client, type ClientSettings, type Notify } from '../../http/client.js';
import { type Reply, userAgent, type Wanted } from '../../http/request.js';
import { type CrossrefRecord, recordSchema, type Work, workOf } from './work.js';

const MAX_BODY_MB = 64;
/** A page has room to spare, since one PII can be listed by several works. */
const ROWS = 100;
/** Crossref has allowed callers who give an address three lists a second. */
const USUAL_INTERVAL_MS = 334;
const UNITS: Readonly<Record<string, number>> = { ms: 1, s: SECOND, m: MINUTE, h: HOUR };
const WANTED: Wanted = { accept: 'application/json', takes: () => true, maxBytes: MAX_BODY_MB * 2 ** 20 };

const listSchema = z.object({
  message: z.object({ items: z.array(recordSchema), 'total-results': z.number().catch(0) }),
});
const singleSchema = z.object({ message: recordSchema });

export type Patience = Pick<ClientSettings, 'retries' | 'backoffMs' | 'timeoutMs'>;

export interface CrossrefSettings {
  /** The address that `/works` follows. */
  readonly api: string;
  readonly mailto: string;
  readonly signal?: AbortSignal;
  readonly patience?: Patience;
}

/** What Crossref knows of each identifier. Null stands for one that it does not know. */
export type Works = ReadonlyMap<string, Work | null>;

/** A failure that one identifier may have caused. The server either `refused` the request, or `broke` down on it. */
export interface Failure {
  readonly fault: 'refused' | 'broke';
  readonly reason: string;
}

export const isDoi = (id: string): boolean => id.startsWith('10.');

export const filterOf = (id: string): string =>
  isDoi(id) ? `doi:${encodeURIComponent(id)}` : `alternative-id:${id.toUpperCase()}`;

/** The time that the rate headers leave between two requests. */
export function intervalOf(headers: Headers): number {
  const limit = Number(headers.get('x-rate-limit-limit'));
  const [, count, unit = 's'] =
    /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/.exec(headers.get('x-rate-limit-interval') ?? '1s') ?? [];
  const interval = (Number(count) * (UNITS[unit] ?? SECOND)) / limit;
  return Number.isFinite(interval) && interval > 0 ? interval : USUAL_INTERVAL_MS;
}

function jsonOf(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** Throws for a failure that no smaller request would escape. */
function failureOf(reply: Reply): Failure {
  if (reply.kind === 'body' && reply.isCut) return { fault: 'refused', reason: `an answer of over ${MAX_BODY_MB} MB` };
  if (reply.kind === 'body' || reply.kind === 'unwanted')
    return { fault: 'broke', reason: "an answer that is not Crossref's JSON" };
  if (reply.kind === 'redirect') throw new CarrelError(`Crossref redirects to ${originOf(reply.to)}. Check --api.`);
  const { status = 0, reason, timedOut, mayPass } = reply;
  if ([400, 413, 414].includes(status)) return { fault: 'refused', reason };
  if (timedOut || [500, 502, 504].includes(status)) return { fault: 'broke', reason };
  const advice = mayPass && status ? 'Try again later.' : 'Check the network and --api, or try again later.';
  throw new CarrelError(`Crossref ${status ? 'answered' : 'could not be reached:'} ${reason}. ${advice}`);
}

/** Other publishers have ids of the same shape, so where several works list a PII, Elsevier's own comes first. */
function recordOf(id: string, records: readonly CrossrefRecord[]): CrossrefRecord | undefined {
  if (isDoi(id)) return records.find(({ DOI }) => DOI === id);
  const isPii = (other: string): boolean => other.toLowerCase().replace(/[-().]/g, '') === id;
  const listing = records.filter((record) => record.DOI && record['alternative-id'].some(isPii));
  return listing.find(({ DOI }) => DOI.startsWith('10.1016/')) ?? listing[0];
}

/** Crossref's REST API. One request is under way at a time, which is within any limit on concurrency. */
export class Crossref {
  readonly #client: Client;
  readonly #works: string;
  readonly #mailto: string;

  constructor({ api, mailto, signal, patience }: CrossrefSettings, notify: Notify) {
    this.#works = `${api}/works`;
    this.#mailto = `mailto=${encodeURIComponent(mailto)}`;
    const settings: ClientSettings = {
      name: 'Crossref',
      userAgent: userAgent(`mailto:${mailto}`),
      afterPause: 'Run it again after that.',
      intervalMs: 0,
      intervalOf,
      concurrency: 1,
      signal,
      ...(patience ?? { retries: 3, backoffMs: SECOND, timeoutMs: 30 * SECOND }),
    };
    this.#client = new Client(settings, notify);
  }

  /**
   * Asks for DOIs, or for PIIs, but never for both: unlike filters would all have to hold. It takes whole records,
   * because `select` cannot give `isbn-type`.
   */
  async list(ids: readonly string[]): Promise<Works | Failure> {
    const filter = ids.map(filterOf).join(',');
    const reply = await this.#client.get(`${this.#works}?filter=${filter}&rows=${ROWS}&${this.#mailto}`, WANTED);
    const page = reply.kind === 'body' ? listSchema.safeParse(jsonOf(reply.bytes)).data?.message : undefined;
    if (!page) return failureOf(reply);
    const records = ids.map((id) => [id, recordOf(id, page.items)] as const);
    // What is not on this page may be on the next, so it is no miss.
    if (page['total-results'] > page.items.length && records.some(([, record]) => !record))
      return { fault: 'refused', reason: 'more works than were asked for' };
    return new Map(records.map(([id, record]) => [id, record ? workOf(record) : null]));
  }

  /** Asks for a DOI by its own address, which takes any character. */
  async single(doi: string): Promise<Works | Failure> {
    const first = await this.#client.get(`${this.#works}/${encodeURIComponent(doi)}?${this.#mailto}`, WANTED);
    // A DOI that was merged into another redirects to it.
    const isAlias = first.kind === 'redirect' && originOf(first.to) === originOf(this.#works);
    const reply = isAlias ? await this.#client.get(first.to, WANTED) : first;
    // Crossref's own 404 is plain text. A page of HTML comes from some other server.
    if (reply.kind === 'failed' && reply.status === 404 && !reply.headers?.get('content-type')?.includes('html'))
      return new Map([[doi, null]]);
    const record = reply.kind === 'body' ? singleSchema.safeParse(jsonOf(reply.bytes)).data?.message : undefined;
    if (!record) return failureOf(reply);
    if (!isAlias && record.DOI !== doi) return { fault: 'refused', reason: 'another work than was asked for' };
    return new Map([[doi, workOf(record)]]);
  }
}
