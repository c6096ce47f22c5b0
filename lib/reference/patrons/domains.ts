// A patron file and a log often differ by a domain: one has ann@example.edu where the other has ann.
import { UsageError } from '../../base/errors.js';
import type { PatronFile, PatronValues } from './patrons.js';

/** A patron, with the names that a log may have for them. */
export interface Patron {
  /** The name that the lake's logs have. If they have neither, it is the address. */
  readonly name: string;
  /** The same name with or without its domain, which counts as this patron too. */
  readonly alias?: string;
  /** The names under which an erasure keeps this patron out. */
  readonly erasedAs: readonly string[];
  readonly values: PatronValues;
}

export interface SpelledPatrons {
  readonly patrons: readonly Patron[];
  /** How many addresses the lake has seen only without their domain. */
  readonly matchedWithoutDomain: number;
  /** How many addresses it has seen in neither form, and will match in either. */
  readonly awaited: number;
  /** How many addresses could match a bare name, were it not another patron's too. */
  readonly ambiguous: number;
}

const bareName = (user: string): string | undefined => /^([^@]+)@[^@]+$/.exec(user)?.[1];

/** Checks a domain as the user typed it, with or without its `@`. */
export function checkedDomain(typed: string): string {
  const domain = typed.trim().toLowerCase().replace(/^@/, '');
  if (/^[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)*$/u.test(domain)) return domain;
  throw new UsageError('--user-domain: give what follows the @ in the log, such as example.edu.');
}

/**
 * Gives each patron their names. An address also stands for its bare name, unless another patron has that name too, or
 * the logs have the address itself. `isSeen` tells whether the lake has a user.
 */
export function spelledPatrons({ users, completed }: PatronFile, isSeen: (name: string) => boolean): SpelledPatrons {
  const holders = new Map<string, number>();
  for (const user of users.keys()) {
    const bare = bareName(user) ?? user;
    holders.set(bare, (holders.get(bare) ?? 0) + 1);
  }
  const addresses = [...users.keys()].filter((user) => bareName(user) !== undefined);
  const seenInFull = new Set(addresses.filter(isSeen));
  const seenBare = new Set(addresses.filter((user) => !seenInFull.has(user) && isSeen(bareName(user) ?? user)));
  const logsHaveAddresses = seenInFull.size > 0 && seenBare.size === 0;
  const counts = { matchedWithoutDomain: 0, awaited: 0, ambiguous: 0 };
  const patrons = [...users].map(([user, values]): Patron => {
    const bare = bareName(user);
    const plain = { name: user, erasedAs: [user], values };
    if (bare === undefined) return plain;
    const erasedAs = [user, bare];
    if (completed.has(user)) return { name: user, alias: bare, erasedAs, values };
    if (seenInFull.has(user)) return plain;
    if (holders.get(bare) !== 1) {
      if (!logsHaveAddresses) counts.ambiguous++;
      return plain;
    }
    if (logsHaveAddresses) return { name: user, erasedAs, values };
    counts[seenBare.has(user) ? 'matchedWithoutDomain' : 'awaited']++;
    return seenBare.has(user)
      ? { name: bare, alias: user, erasedAs, values }
      : { name: user, alias: bare, erasedAs, values };
  });
  return { patrons, ...counts };
}
