// What a scan counts in a chunk so that a misread log can be noticed. All of it adds up over a log's chunks to the same
// result, wherever they were cut.
import { sum } from '../../base/numbers.js';

/** The number of buckets that values are hashed into to be counted. They are too few to tell who anyone is. */
export const BUCKETS = 256;
/** A log with more visitors than this has not merged them into a few, so their variety is not counted. */
export const FEW_VISITORS = 20;
/** The count of one visitor's addresses or agents stops here. */
export const MOST_VARIETY = 24;

/**
 * How many different addresses, or agents, each visitor had. Such counts cannot be added, as two chunks may have met the
 * same value, so each visitor's bucket lists the buckets that its values fell in. Null if there were many visitors.
 */
export type Variety = Readonly<Record<number, readonly number[]>> | null;

export interface SignCounts {
  readonly assets: number;
  readonly bots: number;
  /** Lines that the feed's `exclude` dropped. */
  readonly unwanted: number;
  /** Kept lines that succeeded. */
  readonly served: number;
  /** Served lines whose visitor is a user or a session. */
  readonly signedIn: number;
  /** Served lines whose user has the shape of a session id. */
  readonly sessionsAsUsers: number;
}

export interface Signs extends SignCounts {
  /** The addresses of each visitor who is a user or a session. */
  readonly addresses: Variety;
  /** The agents of each visitor who is an address. */
  readonly agents: Variety;
  /** The log's formats, if they were detected. */
  readonly detected?: readonly string[];
}

function joined(varieties: readonly Variety[]): Variety {
  const all: Record<string, number[]> = {};
  for (const variety of varieties) {
    if (!variety) return null;
    for (const [visitor, buckets] of Object.entries(variety)) {
      all[visitor] = [...new Set([...(all[visitor] ?? []), ...buckets])].slice(0, MOST_VARIETY);
    }
  }
  return Object.keys(all).length > FEW_VISITORS ? null : all;
}

/** The signs of a whole log, from those of its chunks. */
export function sumSigns(chunks: readonly Signs[]): Required<Signs> {
  const total = (name: keyof SignCounts): number => sum(chunks.map((signs) => signs[name]));
  return {
    assets: total('assets'),
    bots: total('bots'),
    unwanted: total('unwanted'),
    served: total('served'),
    signedIn: total('signedIn'),
    sessionsAsUsers: total('sessionsAsUsers'),
    addresses: joined(chunks.map(({ addresses }) => addresses)),
    agents: joined(chunks.map(({ agents }) => agents)),
    detected: [...new Set(chunks.flatMap(({ detected = [] }) => detected))],
  };
}
