import * as z from 'zod';
// This is imported by name, because `z.core.toDotPath` would bring all of zod into the bundle, with its messages in
// sixty languages.
import { toDotPath } from 'zod/v4/core';
import { messageOf } from '../base/errors.js';

/**
 * A schema for text that `check` accepts. If `check` throws, the text is refused with `prefix` and that error's
 * message.
 */
export function checked(check: (text: string) => unknown, prefix = '', base = z.string()): z.ZodString {
  return base.superRefine((text, context) => {
    try {
      check(text);
    } catch (error) {
      context.addIssue({ code: 'custom', message: prefix + messageOf(error) });
    }
  });
}

/** Words a fault in a settings file for the user, as lines that name the path of the bad key. */
export function describe(issue: z.core.$ZodIssue): string[] {
  const at = (path: PropertyKey[]): string => toDotPath(path) || 'the top level';
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => `${at([...issue.path, key])}: unknown key`);
  return [`${at(issue.path)}: ${issue.message.replace(/^Invalid (input|option): /, '')}`];
}
