import type { Reading } from '../../lake/ledger.js';
import type { ChunkedLog } from './cut-chunks.js';

/** What became of a log. Where there are `days`, the caller must have them built. */
export type LogOutcome =
  /** The lake holds all of its lines already. */
  | { readonly state: 'known'; readonly days: readonly string[] }
  /** All its chunks were scanned, and its lines now count. */
  | { readonly state: 'committed'; readonly days: readonly string[]; readonly addedMalformed: number }
  /** It is claimed, and the scan of its last chunk will commit it. */
  | { readonly state: 'pending'; readonly reading: Reading }
  /** Its content was erased from the lake, and stays out. */
  | { readonly state: 'erased' }
  | { readonly state: 'empty' }
  | { readonly state: 'skipped'; readonly error: string }
  | { readonly state: 'failed'; readonly error: string };

/** What `split` reports of one log of an upload. `log` is there if the log was read to its end. */
export type Receipt = { readonly name: string; readonly log?: ChunkedLog } & LogOutcome;
