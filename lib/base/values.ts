/**
 * A cell, the same from both engines. A number is a `bigint` only when a double cannot hold it. A date is
 * `2024-03-12`, and a timestamp is what `timestampText` gives.
 */
export type Value = null | boolean | number | bigint | string | readonly Value[] | { readonly [key: string]: Value };

export interface QueryResult {
  readonly columns: readonly string[];
  /** Pages of rows, fetched as they are read. */
  readonly pages: AsyncIterable<readonly (readonly Value[])[]>;
}

/** Writes an instant in UTC, as `2024-03-12T09:15:02Z`, with milliseconds only if there are any. */
export function timestampText(epochMs: number): string {
  return new Date(epochMs).toISOString().replace('.000Z', 'Z');
}

export function wholeNumber(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}
