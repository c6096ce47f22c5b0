/** How many days a stack keeps what lies outside its lake. */
export const lifetimes = {
  oldRawVersions: 30,
  queryResults: 7,
  /** Longer than a month, so that the next refresh replaces a page first. */
  pages: 45,
  queue: 7,
  deadLetters: 14,
  /** AWS sets this one. */
  queryHistory: 45,
} as const;

/** A staged chunk outlives every message that can ask for it. */
export const STAGED_CHUNK_DAYS: number = lifetimes.queue + lifetimes.deadLetters + 1;
