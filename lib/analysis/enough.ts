// When a figure rests on enough to be shown. The dashboard's script reads this too, so it imports nothing.

/** A month with logs for a smaller share of its days would make the proxy seem to see less than it does. */
export const WELL_LOGGED = 0.9;

/** If this share of a subscription's uses has no price, the estimate leaves out too much for its saving to mean anything. */
export const TOO_UNPRICED = 0.2;

export const isTooUnpriced = ({ uses, unpriced_uses }: Record<'uses' | 'unpriced_uses', number | null>): boolean =>
  Boolean(unpriced_uses) && (unpriced_uses ?? 0) >= TOO_UNPRICED * (uses ?? 0);
