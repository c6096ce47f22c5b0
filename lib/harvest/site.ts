import { readFileSync } from 'node:fs';
import { isPair, isScalar, parseDocument, visit } from 'yaml';
import { codeOf, messageOf, UsageError } from '../base/errors.js';
import { describe } from '../config/checks.js';
import { type Site, siteSchema } from './site-schema.js';

const NUMERIC_KEYS: ReadonlySet<unknown> = new Set(
  'concurrency intervalMs retries backoffMs maxPages maxBytes timeoutMs index slice'.split(' '),
);

function yamlValue(text: string): unknown {
  if (text.includes('\0')) throw new Error('it is not UTF-8 text. Save it as UTF-8.');
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { merge: true });
  const [error] = document.errors;
  if (error) throw new Error(`${error.message.replace(/:\n.*/s, '')}. Put patterns and selectors in single quotes.`);
  visit(document, {
    // YAML reads the pattern 2024, the selector .inf and the shelf mark 007 as numbers.
    Scalar(_, node, ancestors) {
      if (typeof node.value !== 'number') return;
      const parent = ancestors.at(-1);
      const pair = ancestors.findLast(isPair);
      const key = pair && isScalar(pair.key) ? pair.key.value : undefined;
      const isPlainNumber = key === 'fixedValue' && parent === pair && String(node.value) === node.source;
      if (!NUMERIC_KEYS.has(key) && !isPlainNumber) node.value = node.source;
    },
  });
  const value = document.toJS() ?? {};
  // A key with nothing after it means its default.
  for (const key of Object.keys(siteSchema.shape)) if (value[key] === null) value[key] = undefined;
  return value;
}

/** Checks a site's YAML. Throws `UsageError`, naming `origin` and the path of each bad key. */
export function parseSite(text: string, origin: string): Site {
  let found: string[];
  try {
    const result = siteSchema.safeParse(yamlValue(text));
    if (result.success) return result.data;
    found = result.error.issues.flatMap(describe);
  } catch (error) {
    found = [messageOf(error)];
  }
  throw new UsageError(found.map((problem) => `${origin}: ${problem}`).join('\n'));
}

export function loadSite(path: string): Site {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw new UsageError(`${path}: ${codeOf(error) === 'ENOENT' ? 'there is no such file.' : messageOf(error)}`);
  }
  return parseSite(text, path);
}
