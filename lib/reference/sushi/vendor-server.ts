import { MINUTE, SECOND } from '../../base/calendar.js';
import { BadFileError } from '../../base/errors.js';
import { originOf } from '../../http/address.js';
import { Client, type Notify } from '../../http/client.js';
import type { Download } from '../../http/download.js';
import { userAgent } from '../../http/request.js';
import { glanceAt } from '../counter/glance.js';
import type { Glance } from '../counter/report.js';
import { Secrets } from './secrets.js';
import { addressOf, type Vendor } from './vendor.js';
import { type Fault, type FaultKind, faultOf, faultOfNetwork, TRY_LATER } from './verdict.js';

const MAX_REDIRECTS = 5;
const LONGEST_BACKOFF = 60;
const NOTABLE_WAIT_MS = 5 * SECOND;
const RETRIES: Partial<Record<FaultKind, number>> = { queued: Number.POSITIVE_INFINITY, busy: 4, broke: 3, heavy: 1 };

export interface Patience {
  /** The first wait. Each further one is twice as long, up to 60 times this. */
  readonly backoffMs: number;
  /** How long all the waits for one answer may take. */
  readonly waitMs: number;
  readonly timeoutMs: number;
  readonly maxBytes: number;
}

export const PATIENCE: Patience = {
  backoffMs: SECOND,
  waitMs: 15 * MINUTE,
  timeoutMs: 10 * MINUTE,
  maxBytes: 500 * 2 ** 20,
};

export interface Question<Result> {
  /** Without it, the list of reports is asked for. */
  readonly report?: string;
  readonly parameters?: Readonly<Record<string, string>>;
  /** The faults that are returned at once, where another attempt would otherwise be made. */
  readonly final?: readonly FaultKind[];
  /** Uses an answer that has no fault. If it throws `BadFileError`, the server is asked again. */
  take(path: string, glance: Glance): Promise<Result>;
}

export const clientFor = ({ timeoutMs, backoffMs }: Patience, signal: AbortSignal): Client =>
  new Client(
    {
      name: 'The vendor',
      hidesUrl: true,
      userAgent: userAgent('COUNTER SUSHI client'),
      afterPause: TRY_LATER,
      intervalMs: 0,
      concurrency: 1,
      retries: 0,
      backoffMs,
      timeoutMs,
      signal,
    },
    () => {},
  );

export const isFault = (answer: object): answer is Fault => 'fault' in answer;

/** One vendor's SUSHI server. Each answer is saved at `path`, over the last, so ask one thing at a time. */
export class VendorServer {
  readonly secrets: Secrets;

  constructor(
    readonly vendor: Vendor,
    private readonly client: Client,
    private readonly path: string,
    private readonly patience: Patience,
    private readonly notify: Notify,
  ) {
    this.secrets = new Secrets(vendor);
  }

  /** Asks until there is an answer, or a fault that waiting has not mended. It rejects once the client's signal is aborted. */
  async ask<Result extends object>(question: Question<Result>): Promise<Result | Fault> {
    const { backoffMs, waitMs: mostMs } = this.patience;
    const attempts = new Map<FaultKind, number>();
    for (let waitedMs = 0; ; ) {
      const reply = await this.download(addressOf(this.vendor, question.report, question.parameters));
      const answer = await this.answerOf(reply, question);
      if (!isFault(answer)) return answer;
      const earlier = attempts.get(answer.fault) ?? 0;
      attempts.set(answer.fault, earlier + 1);
      if (question.final?.includes(answer.fault) || earlier >= (RETRIES[answer.fault] ?? 0)) {
        // A pause that the server asks for holds for the next question too.
        if (reply.waitMs && reply.waitMs <= mostMs && answer.fault !== 'queued') this.client.pacer.hold(reply.waitMs);
        return answer;
      }
      const waitMs = Math.max(reply.waitMs ?? 0, backoffMs * Math.min(LONGEST_BACKOFF, 2 ** earlier));
      const seconds = Math.ceil(waitMs / SECOND);
      waitedMs += waitMs;
      if (waitedMs > mostMs) {
        const remedy = `Carrel waits ${Math.ceil(mostMs / MINUTE)} minutes at most. Run it again in ${seconds} s or later.`;
        return { fault: 'busy', reason: `${answer.reason} ${remedy}` };
      }
      const why = answer.fault === 'queued' ? 'the report is queued' : 'the server is busy or has failed';
      if (waitMs >= NOTABLE_WAIT_MS) this.notify(`${this.vendor.database}: ${why}. Waiting ${seconds} s.`);
      this.client.pacer.hold(waitMs);
    }
  }

  /** Follows redirects within the server. Another host, or plain http, must never see the credentials. */
  private async download(url: string, redirects = 0): Promise<Download> {
    const target = { accept: 'application/json', path: this.path, maxBytes: this.patience.maxBytes };
    const reply = await this.client.download(url, target);
    const follows = reply.kind === 'redirect' && originOf(reply.to) === originOf(url) && redirects < MAX_REDIRECTS;
    return follows ? this.download(reply.to, redirects + 1) : reply;
  }

  private async answerOf<Result>(reply: Download, { take }: Question<Result>): Promise<Result | Fault> {
    if (reply.kind === 'failed') return faultOfNetwork(reply);
    if (reply.kind === 'redirect') {
      const reason = 'The server redirects to another host, or in a circle. Put its present address in url.';
      return { fault: 'barred', reason };
    }
    if (reply.isCut) {
      const reason = `The answer is over ${Math.ceil(this.patience.maxBytes / 2 ** 20)} MB. List a standard view in reports, such as TR_J3.`;
      return { fault: 'heavy', reason };
    }
    let glance: Glance = { exceptions: [], hasItems: false };
    try {
      glance = await glanceAt(this.path);
      return faultOf(reply, glance, this.secrets) ?? (await take(this.path, glance));
    } catch (error) {
      if (!(error instanceof BadFileError)) throw error;
      // The reader's message is not shown, because it may quote any part of the answer.
      const isPage = reply.headers?.get('content-type')?.includes('html');
      const what = isPage ? 'a web page, and not a report' : 'cut off, or is not the COUNTER report that was asked for';
      const reason = `The answer is ${what}. Check url and release, or run it again later.`;
      return faultOf(reply, glance, this.secrets) ?? { fault: 'broke', reason };
    }
  }
}
