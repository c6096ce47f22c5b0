import { CarrelError } from '../base/errors.js';
import { inBatches } from '../base/in-batches.js';
import type { Store } from './store.js';

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

export function parseJson<Value>(key: string, body: Buffer): Value {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new CarrelError(`The lake's ${key} is damaged. Restore it from a backup.`);
  }
}

export async function readJson<Value>(store: Store, key: string): Promise<Value | undefined> {
  const document = await store.read(key);
  return document && parseJson<Value>(key, document.body);
}

/** Every JSON object below `prefix`, by its key. */
export async function readJsonBelow<Value>(store: Store, prefix: string): Promise<Map<string, Value>> {
  const objects = (await store.list(prefix)).filter(({ key }) => key.endsWith('.json'));
  const entries = await inBatches(objects, async ({ key }) => [key, await readJson<Value>(store, key)] as const);
  return new Map(entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, value] as const])));
}

/**
 * Lets `change` edit a document, and saves it. If another writer got in between, `change` runs again on what that one
 * left, which can already hold the edit. So its result must say what is now so, and not who made it so.
 */
export async function updateJson<Value, Result>(
  store: Store,
  key: string,
  blank: () => Value,
  change: (value: Value) => Result | Promise<Result>,
): Promise<Result> {
  for (;;) {
    const document = await store.read(key);
    const value = document ? parseJson<Value>(key, document.body) : blank();
    const before = jsonText(value);
    const result = await change(value);
    const after = jsonText(value);
    if (after === before || (await store.replace(key, after, document?.tag))) return result;
  }
}
