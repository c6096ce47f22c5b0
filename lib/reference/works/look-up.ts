import { CarrelError } from '../../base/errors.js';
import { type Crossref, type Failure, filterOf, isDoi, type Works } from './crossref.js';

const BATCH_SIZE = 50;
/** With the rest of the URL, this stays under the 4,096 bytes at which servers commonly stop. */
const MAX_FILTER_LENGTH = 3300;
/** Halving a batch around one bad identifier breaks at most two requests in a row. */
const MOST_BREAKS_IN_A_ROW = 3;
const MOST_FAILED_IN_A_ROW = 10;

/** A comma would end a filter, even if it is escaped. */
const needsOwnRequest = (id: string): boolean => id.includes(',');

/** Groups identifiers, the earlier ones first. Each batch is sorted, so that it shows nothing of how they were read. */
export function batchesOf(ids: readonly string[]): string[][] {
  const batches: string[][] = [];
  const open = new Map<boolean, { readonly ids: string[]; length: number }>();
  for (const id of ids) {
    if (needsOwnRequest(id)) {
      batches.push([id]);
      continue;
    }
    const length = filterOf(id).length + 1;
    let batch = open.get(isDoi(id));
    if (!batch || batch.ids.length === BATCH_SIZE || batch.length + length > MAX_FILTER_LENGTH) {
      batch = { ids: [], length: 0 };
      open.set(isDoi(id), batch);
      batches.push(batch.ids);
    }
    batch.ids.push(id);
    batch.length += length;
  }
  return batches.map((batch) => batch.sort());
}

async function ask(crossref: Crossref, ids: readonly string[]): Promise<Works | Failure> {
  const [first = ''] = ids;
  if (needsOwnRequest(first)) return crossref.single(first);
  const answer = await crossref.list(ids);
  const isRefusedDoi = 'fault' in answer && answer.fault === 'refused' && ids.length === 1 && isDoi(first);
  return isRefusedDoi ? crossref.single(first) : answer;
}

export type Outcome = { readonly works: Works } | { readonly failedId: string; readonly reason: string };

/**
 * Yields Crossref's answers as they come. A batch that fails is halved until the identifier at fault stands alone, so
 * that it never holds the others back. It throws once the fault seems to be the server's.
 */
export async function* lookUp(crossref: Crossref, ids: readonly string[]): AsyncGenerator<Outcome> {
  let [breaks, failed] = [0, 0];
  for (const batch of batchesOf(ids)) {
    const pending = [batch];
    for (let part = pending.shift(); part; part = pending.shift()) {
      const answer = await ask(crossref, part);
      if (!('fault' in answer)) {
        [breaks, failed] = [0, 0];
        yield { works: answer };
        continue;
      }
      if (answer.fault === 'broke') breaks++;
      if (part.length === 1) {
        failed++;
        yield { failedId: String(part[0]), reason: answer.reason };
      } else {
        const halves = [part.slice(0, part.length >> 1), part.slice(part.length >> 1)];
        // After a break both halves go before any quarter, which soon tells a bad identifier from a bad server.
        pending.splice(answer.fault === 'broke' ? pending.length : 0, 0, ...halves);
      }
      if (breaks >= MOST_BREAKS_IN_A_ROW || failed >= MOST_FAILED_IN_A_ROW)
        throw new CarrelError(`Crossref keeps failing: ${answer.reason}. Check --api, or try again later.`);
    }
  }
}
