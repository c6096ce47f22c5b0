import { open } from 'node:fs/promises';
import { type Answered, exchange, type Failed, type Redirect, type RequestSettings, redirectOf } from './request.js';
import { retryAfterMs } from './retry-after.js';

export interface Target {
  readonly accept: string;
  /** The file to write. Only its owner may read it. */
  readonly path: string;
  /** The most bytes of a body to save, counted after decompression. */
  readonly maxBytes: number;
}

export interface Saved extends Answered {
  readonly kind: 'saved';
  readonly status: number;
  /** Whether the body was longer than `maxBytes`. */
  readonly isCut: boolean;
}

export type Download = Saved | Redirect | Failed;

/** Makes one GET request, and streams the body to a file whatever the status, as an error's body may say what is wrong. */
export async function download(url: string, target: Target, settings: RequestSettings): Promise<Download> {
  const file = await open(target.path, 'w', 0o600);
  async function save({ status, headers, body }: Response): Promise<Saved> {
    let length = 0;
    for await (const chunk of body ?? []) {
      length += chunk.length;
      if (length > target.maxBytes) break;
      await file.appendFile(chunk);
    }
    return { kind: 'saved', status, isCut: length > target.maxBytes, waitMs: retryAfterMs(headers) };
  }
  try {
    return await exchange(url, target.accept, settings, async (answer) => redirectOf(answer, url) ?? save(answer));
  } finally {
    await file.close();
  }
}
