import { readFileSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import { MIMEType } from 'node:util';
import { codeOf, messageOf } from '../base/errors.js';
import { packagePath } from '../base/package-path.js';
import { webAddress } from './address.js';
import { retryAfterMs } from './retry-after.js';

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

export const userAgent = (comment: string): string => `Carrel/${version} (${comment})`;

export interface RequestSettings {
  readonly userAgent: string;
  /** It covers reading the body too. */
  readonly timeoutMs: number;
  /** The name under which users can change the timeout, if they can. */
  readonly timeoutSetting?: string;
  /** Whether URLs hold secrets. A failure then gives its code alone, since the system's own words may quote the URL. */
  readonly hidesUrl?: boolean;
  /** Aborting it hangs up. */
  readonly signal?: AbortSignal;
}

export interface Wanted {
  readonly accept: string;
  /** Whether a body of this media type is worth reading. The type is undefined if the server names none. */
  readonly takes: (type: string | undefined) => boolean;
  /** The most bytes of a body to read, counted after decompression. */
  readonly maxBytes: number;
}

export interface Answered {
  /** What `Retry-After` asks for. */
  readonly waitMs?: number | undefined;
  /** It is there if the server answered. */
  readonly headers?: Headers;
}

export interface Redirect extends Answered {
  readonly kind: 'redirect';
  readonly to: string;
}

export interface Failed extends Answered {
  readonly kind: 'failed';
  readonly reason: string;
  readonly mayPass: boolean;
  readonly status?: number;
  readonly timedOut?: boolean;
}

export type Reply = Answered &
  (
    | { readonly kind: 'body'; readonly bytes: Buffer; readonly isCut: boolean; readonly charset: string | undefined }
    | { readonly kind: 'unwanted'; readonly type: string }
    | Redirect
    | Failed
  );

const REDIRECTS: ReadonlySet<number> = new Set([301, 302, 303, 307, 308]);
const LASTING_FAULT = /CERT|SIGNATURE|^ERR_SSL|^ENOTFOUND$|^Z_DATA_ERROR$/;

function mediaType(headers: Headers): MIMEType | undefined {
  try {
    // A header that was sent twice arrives as a list.
    return new MIMEType(headers.get('content-type')?.split(',').at(-1) ?? '');
  } catch {
    return undefined;
  }
}

async function readBody(response: Response, maxBytes: number): Promise<{ bytes: Buffer; isCut: boolean }> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > maxBytes) break;
  }
  return { bytes: Buffer.concat(chunks, Math.min(length, maxBytes)), isCut: length > maxBytes };
}

export const reasonOf = (status: number): string => `${status} ${STATUS_CODES[status] ?? ''}`.trim();

/** Undefined for an answer that is no redirect. */
export function redirectOf({ status, headers }: Response, url: string): Redirect | Failed | undefined {
  if (!REDIRECTS.has(status)) return undefined;
  const location = headers.get('location');
  // Headers arrive as one character a byte, and some servers do not escape the bytes of a path.
  const escaped = location?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const to = escaped && webAddress(escaped, url);
  if (to) return { kind: 'redirect', to, waitMs: retryAfterMs(headers) };
  return { kind: 'failed', reason: `${reasonOf(status)}, to no web address`, mayPass: false, status };
}

async function replyOf(response: Response, url: string, wanted: Wanted): Promise<Reply> {
  const { status, headers } = response;
  if (response.ok) {
    const type = mediaType(headers);
    if (!response.body || !wanted.takes(type?.essence)) return { kind: 'unwanted', type: type?.essence ?? 'empty' };
    const charset = type?.params.get('charset') ?? undefined;
    return { kind: 'body', charset, ...(await readBody(response, wanted.maxBytes)) };
  }
  const mayPass = status === 408 || status === 429 || status >= 500;
  const waitMs = mayPass ? retryAfterMs(headers) : undefined;
  return redirectOf(response, url) ?? { kind: 'failed', reason: reasonOf(status), mayPass, status, waitMs };
}

function networkFailure(error: unknown, hidesUrl: boolean | undefined): Failed {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const code = codeOf(cause) ?? '';
  const reason = hidesUrl ? code || 'the connection failed' : messageOf(cause).trim() || code;
  return { kind: 'failed', reason, mayPass: !LASTING_FAULT.test(code) };
}

/** Makes one GET request, and has `read` take its answer. It follows no redirect and never throws. */
export async function exchange<Result extends object>(
  url: string,
  accept: string,
  settings: RequestSettings,
  read: (response: Response) => Promise<Result>,
): Promise<(Result | Failed) & Answered> {
  const { timeoutMs, timeoutSetting, signal } = settings;
  const deadline = new AbortController();
  const hangUp = (): void => deadline.abort();
  const timer = setTimeout(hangUp, timeoutMs);
  signal?.addEventListener('abort', hangUp);
  let response: Response | undefined;
  try {
    const headers = { 'user-agent': settings.userAgent, accept };
    response = await fetch(url, { headers, redirect: 'manual', signal: deadline.signal });
    return { ...(await read(response)), headers: response.headers };
  } catch (error) {
    if (!deadline.signal.aborted) return networkFailure(error, settings.hidesUrl);
    const reason = `timed out after ${timeoutMs} ms${timeoutSetting ? ` (${timeoutSetting})` : ''}`;
    return { kind: 'failed', reason, mayPass: true, timedOut: true };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', hangUp);
    // Hang up on a body that is not wanted. Cancelling one that has already failed rejects, which does not matter here.
    if (response && !response.bodyUsed) response.body?.cancel().catch(() => {});
  }
}

/** Makes one GET request, and reads its body into memory. */
export const request = (url: string, wanted: Wanted, settings: RequestSettings): Promise<Reply> =>
  exchange(url, wanted.accept, settings, (response) => replyOf(response, url, wanted));
