import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isPair, isScalar, parseDocument, visit } from 'yaml';
import { codeOf, messageOf, UsageError } from '../base/errors.js';
import type { Config } from './config.js';
import { parseConfig } from './schema.js';

const numericKeys: ReadonlySet<unknown> = new Set(
  'seconds minutes rawDays days silentDays fiscalYearStart minGroup downloads'.split(' '),
);

const numericGroups: ReadonlySet<unknown> = new Set(['interests', 'accounts', 'loans']);

function readText(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new UsageError(`${path}: ${codeOf(error) === 'ENOENT' ? 'there is no such config file.' : messageOf(error)}`);
  }
}

/** Reads `carrel.yaml`. Throws `UsageError`. */
export function loadConfig(path: string, warn: (message: string) => void = console.warn): Config {
  const text = readText(path);
  if (text.includes('\0')) throw new UsageError(`${path}: it is not UTF-8 text. Save it as UTF-8.`);
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { merge: true });
  const [error] = document.errors;
  if (error) {
    // The lines that the YAML parser quotes are cut from its message, because they could name a user.
    const cause = error.message.replace(/:\n.*/s, '');
    const hint = /format:\s+[%"]/.test(text) ? ' Put a LogFormat in single quotes.' : '';
    throw new UsageError(`${path}: ${cause}.${hint}`);
  }
  visit(document, {
    // YAML would read the user 00123 as the number 123, which is another user.
    Scalar(_, node, ancestors) {
      const keys = ancestors.flatMap((each) => (isPair(each) && isScalar(each.key) ? [each.key.value] : []));
      const isNumeric = numericGroups.has(keys[0]) || (isPair(ancestors.at(-1)) && numericKeys.has(keys.at(-1)));
      if (typeof node.value === 'number' && !isNumeric) node.value = node.source;
    },
  });
  try {
    return parseConfig(document.toJS(), path, { folder: dirname(path), warn });
  } catch (cause) {
    throw cause instanceof UsageError ? cause : new UsageError(`${path}: ${messageOf(cause)}`);
  }
}
