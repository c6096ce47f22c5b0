import type { Column } from './column.js';
import { isPrivate } from './values.js';

/** What tells the readers of a sample apart, and the sites that they asked for. */
export interface Surroundings {
  /** Columns of users, session ids and user agents. */
  readonly readers: readonly Column[];
  readonly requestedHosts: Column;
}

/** Whether a column holds the addresses of machines on the way, such as a load balancer, and `other` the readers'. */
function isServer(column: Column, other: Column, { readers, requestedHosts }: Surroundings): boolean {
  const [own, others] = [column.distinct.length, other.distinct.length];
  if (column.filled < column.values.length || column.distinct.some((value) => value.includes(','))) return false;
  if (own <= others && column.distinct.every(isPrivate) && !other.distinct.every(isPrivate)) return true;
  if (own === 1) return others > 2 || (others > 1 && readers.some(({ distinct }) => distinct.length > 1));
  // A proxy may log the address of the vendor that it asked.
  return requestedHosts.distinct.length > 1 && requestedHosts.determines(column) && !requestedHosts.determines(other);
}

/**
 * Gives the directives of the columns that hold the reader's address. `peer` is the column in the usual place of `%h`.
 * Each of `others` is taken for a forwarded address, which counts before it, unless its values speak against that.
 */
export function addressDirectives(
  peer: Column,
  others: readonly Column[],
  surroundings: Surroundings,
): Map<Column, string> {
  const forwarded = others.find((column) => !isServer(column, peer, surroundings));
  if (!forwarded) return new Map([[peer, '%h']]);
  // Only a forwarded address is missing from some lines.
  const isSwapped = peer.filled < peer.values.length && forwarded.filled === forwarded.values.length;
  return new Map([
    [isSwapped ? forwarded : peer, '%h'],
    [isSwapped ? peer : forwarded, '%{X-Forwarded-For}i'],
  ]);
}
