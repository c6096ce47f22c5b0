import { normaliseUser } from '../../lake/key.js';

// A shorter name may equal a code, or a part of a value, by chance.
export const TELLING_NAME_LENGTH = 4;

const withoutDomain = (name: string): string => name.replace(/^.*\\/, '').replace(/@.*/, '');

/** The names that a value may stand for: itself and each entry of a list, with and without a domain. */
export function namesIn(value: string): string[] {
  const entries = value.split(/[;,|/:()<>]/).filter((entry) => entry.trim().length >= TELLING_NAME_LENGTH);
  return [value, ...entries].map((name) => normaliseUser(name)).flatMap((name) => [name, withoutDomain(name)]);
}

/** Makes a test of whether a value names one of `users`, in any letter case and with or without a domain. */
export function userNameTest(users: Iterable<string>): (value: string) => boolean {
  const names = new Set([...users].flatMap((user) => [user, withoutDomain(user)]).filter(Boolean));
  return (value) => namesIn(value).some((name) => names.has(name));
}
