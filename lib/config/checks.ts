import * as z from 'zod';
// As `z.core.toDotPath` it would bring all of zod into the bundle, with its messages in sixty languages.
import { toDotPath } from 'zod/v4/core';
import { messageOf } from '../base/errors.js';

/** Text that `check` accepts. What `check` throws is the reason for refusing it, after `prefix`. */
export function checked(check: (text: string) => unknown, prefix = '', base = z.string()): z.ZodString {
  return base.superRefine((text, context) => {
    try {
      check(text);
    } catch (error) {
      context.addIssue({ code: 'custom', message: prefix + messageOf(error) });
    }
  });
}

/** A line for each fault of a settings file, with its path. */
export function describe(issue: z.core.$ZodIssue): string[] {
  const at = (path: PropertyKey[]): string => toDotPath(path) || 'the top level';
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => `${at([...issue.path, key])}: unknown key`);
  return [`${at(issue.path)}: ${issue.message.replace(/^Invalid (input|option): /, '')}`];
}
