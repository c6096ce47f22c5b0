import { UsageError } from '../base/errors.js';
import { parseAddress } from '../log/addresses.js';
import { type LakeKey, normaliseUser } from './key.js';

/** The pseudonyms of a user's name. A collection knows its visitors by address alone, so an address may stand for one. */
export function pseudonymsOf(name: string, key: LakeKey): string[] {
  const user = normaliseUser(name);
  if (user === '') throw new UsageError("Give the user's name as the log has it.");
  const address = /[.:].*[.:]/.test(user) ? parseAddress(user) : undefined;
  return [key.pseudonym('user', user), ...(address ? [key.pseudonym('address', address.toString())] : [])];
}
