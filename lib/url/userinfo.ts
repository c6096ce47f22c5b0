// The `user:password@` before a host. People paste passwords into links unescaped, so it may hold any character.

const label = '[\\w\\x80-\\uffff-]{1,63}';
const port = '(?::\\d{1,5})?';
const pathOrEnd = '(?:[/?#]|$)';

/**
 * A host that can hardly be anything else, with what ends it: a path, the next parameter of the URL that it lies in, or
 * the end of a text in JSON or XML.
 */
const sureHost = new RegExp(
  `(?:(?:${label}\\.){1,20}${label}\\.?|\\[[\\da-f:.]{2,45}\\])(?:${port}(?:${pathOrEnd}|&[\\w;.-]{1,64}=)|["<\\s])`,
  'iy',
);
const singleLabelHost = new RegExp(`${label}${pathOrEnd}`, 'y');
const authority = /[^/?#]*/y;

// How far a password is followed beyond a `/`, `?` or `#`, at which a well-formed URL's host would have ended.
const MAX_OVERRUN = 128;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** Whether a host stands at `start`, which is just after a URL's `//`, with no user before it. */
export function startsWithHost(text: string, start: number): boolean {
  return matchAt(sureHost, text, start) !== undefined || matchAt(singleLabelHost, text, start) !== undefined;
}

/** Where the host starts in a URL whose `//` ends at `start`. That is `start` itself unless a user comes first. */
export function hostStart(text: string, start: number): number {
  if (startsWithHost(text, start)) return start;
  const head = matchAt(authority, text, start) ?? '';
  const mayEndInPort = /^[^@:]*:\d{0,5}$/.test(head);
  const beyond = head.includes(':') ? text.slice(start + head.length, start + head.length + MAX_OVERRUN) : '';
  // After `localhost:8080`, an `@` in a deeper path or in a parameter's value is likelier than such a password.
  const reach = head + (mayEndInPort ? beyond.replace(/(?<=.)[/=].*/s, '') : beyond);
  for (let at = reach.indexOf('@'); at >= 0; at = reach.indexOf('@', at + 1)) {
    if (matchAt(sureHost, text, start + at + 1) !== undefined) return start + at + 1;
  }
  if (mayEndInPort) return start;
  return start + 1 + (head.includes('@') ? head.lastIndexOf('@') : reach.indexOf('@'));
}
