import { memo } from '../../base/memo.js';

const MOST_KEYS = 10_000;

/** The form in which COUNTER's names are compared, since vendors vary their case, spaces and underscores. */
export const keyOf: (name: string) => string = memo(
  (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''),
  MOST_KEYS,
);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An object's members, by the `keyOf` their names. Any other value has none. */
export function fieldsOf(value: unknown): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  if (isObject(value)) for (const name in value) fields.set(keyOf(name), value[name]);
  return fields;
}

/** Vendors write a list of one as that one, and an empty list as null. */
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value == null ? [] : [value]);

export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

/** The value that a string of JSON holds. Any other value is returned as it is. */
export function unquoted(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return unquoted(JSON.parse(value.trim()));
  } catch {
    return value;
  }
}
