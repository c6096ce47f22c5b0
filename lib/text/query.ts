const EQUALS = 0x3d;
const PERCENT = 0x25;
const QUESTION_MARK = 0x3f;

function lowerCase(code: number): number {
  return code >= 0x41 && code <= 0x5a ? code + 0x20 : code;
}

/**
 * Where the value starts if the query's parameter at `start` is called `name`, or else -1. It compares in place, as
 * most parameters have another name.
 */
function valueStart(query: string, start: number, end: number, name: string): number {
  let at = start;
  for (let index = 0; index < name.length; index++) {
    if (at >= end) return -1;
    let code = query.charCodeAt(at++);
    if (code === PERCENT) {
      code = Number.parseInt(query.slice(at, at + 2), 16);
      at += 2;
    }
    if (lowerCase(code) !== lowerCase(name.charCodeAt(index))) return -1;
  }
  if (at === end) return end;
  return at < end && query.charCodeAt(at) === EQUALS ? at + 1 : -1;
}

/** Finds the first value of the parameter `name`. If `all` is given, every value is added to that list instead. */
function find(query: string, name: string, all?: string[]): string | undefined {
  let start = query.charCodeAt(0) === QUESTION_MARK ? 1 : 0;
  while (start < query.length) {
    let end = query.indexOf('&', start);
    if (end < 0) end = query.length;
    let from = valueStart(query, start, end, name);
    // Links copied out of HTML keep their `&amp;`.
    if (from < 0 && query.charCodeAt(start + 3) === 0x3b && query.startsWith('amp', start)) {
      from = valueStart(query, start + 4, end, name);
    }
    if (from >= 0) {
      if (!all) return query.slice(from, end);
      all.push(query.slice(from, end));
    }
    start = end + 1;
  }
  return undefined;
}

/** The raw value of the first parameter called `name`, in any letter case. `query` may start with its `?`. */
export function parameterOf(query: string, name: string): string | undefined {
  return find(query, name);
}

/** The raw values of every parameter called `name`, in order. */
export function parametersOf(query: string, name: string): string[] {
  const values: string[] = [];
  find(query, name, values);
  return values;
}
