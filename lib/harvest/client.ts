import { Client, type Notify } from '../http/client.js';
import { userAgent } from '../http/request.js';
import type { Site } from './site-schema.js';

export const USER_AGENT: string = userAgent('library metadata harvester');

export function siteClient({ intervalMs, concurrency, retries, backoffMs, timeoutMs }: Site, notify: Notify): Client {
  const wording = { timeoutSetting: 'timeoutMs', afterPause: 'Run it again after that, with --resume.' };
  return new Client(
    { intervalMs, concurrency, retries, backoffMs, timeoutMs, userAgent: USER_AGENT, ...wording },
    notify,
  );
}
