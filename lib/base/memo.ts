/** Copies a text so that it can be kept. V8 keeps a whole block of log in memory for as long as a slice of it lives. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}

/** A value that a memo table can hold: anything but `undefined`, which stands for a result that is not yet known. */
export type Memoised = string | number | boolean | object | null;

/** Remembers up to `limit` results of `compute`, then starts afresh, so that a hostile log cannot fill the memory. */
export function memo<Value extends Memoised>(compute: (key: string) => Value, limit = 50_000): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      const own = detach(key);
      value = compute(own);
      if (known.size >= limit) known.clear();
      if (own.length <= 1024) known.set(own, value);
    }
    return value;
  };
}

/** The one copy of `text` that V8 keeps for property names. Two such copies compare by address, without being read. */
export function intern(text: string): string {
  const holder: Record<string, true> = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0] ?? text;
}
