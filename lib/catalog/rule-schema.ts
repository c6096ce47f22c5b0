// The parts of a catalogue file that match URLs.
import * as z from 'zod';
import { messageOf } from '../base/errors.js';
import { userPattern } from '../text/user-pattern.js';
import type { RuleData, Sources } from './data.js';
import { isTemplate, placeholdersOf } from './pattern.js';

export function groupsOf(source: string): string[] {
  return [...source.matchAll(/\(\?<(\w+)>/g)].map((match) => match[1] as string);
}

export function oneOrMany<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

/** One of `words`, in any letter case. */
export function choice<const Word extends string>(...words: Word[]): z.ZodType<Word, string> {
  return z.string().toLowerCase().pipe(z.literal(words));
}

export const word = z.string().trim().min(1);

export const pattern = z.string().superRefine((source, context) => {
  try {
    new RegExp(source);
    userPattern(source);
  } catch (error) {
    context.addIssue(`${messageOf(error)}. Write a regular expression without look-around or back-references`);
  }
});

export function checkTemplate(
  template: string,
  groups: readonly string[],
  path: string,
  context: z.RefinementCtx,
): void {
  const missing = placeholdersOf(template).find((name) => !groups.includes(name));
  if (missing !== undefined) {
    const message = `no pattern has a group (?<${missing}>…). Add it, or correct {${missing}}`;
    context.addIssue({ code: 'custom', path: [path], message });
  } else if (/[{}]/.test(template.replace(/\{\w+\}/g, ''))) {
    context.addIssue({ code: 'custom', path: [path], message: "braces must hold a group's name, as in {item}" });
  }
}

export const actions = ['search', 'landing', 'view', 'download'] as const;

const place = {
  host: pattern.optional(),
  path: pattern.optional(),
  query: z.union([pattern, z.record(word, pattern)]).optional(),
};

/** Some of a platform's URLs, whatever their action. */
export const places = z.array(
  z.strictObject(place).refine((value) => Object.keys(value).length > 0, 'needs a host, a path or a query to match'),
);

function patternsOf({ host, path, query = {} }: Pick<RuleData, 'host' | 'path' | 'query'>): string[] {
  const conditions = typeof query === 'string' ? [query] : Object.values(query);
  return [host, path, ...conditions].filter((source) => source !== undefined);
}

const titleKeys = ['issn', 'isbn', 'title_key'] as const;
const sources = oneOrMany(word).optional();
const titleValues = { issn: sources, isbn: sources, title_key: sources };

/** Checks that the templates under `keys` and the groups of `patterns` fit each other. */
function checkGroups<Key extends string>(
  patterns: readonly string[],
  value: Partial<Record<Key, Sources>>,
  keys: readonly Key[],
  context: z.RefinementCtx,
): void {
  const groups = patterns.flatMap(groupsOf);
  const templates: string[] = [];
  for (const key of keys) {
    for (const template of value[key]?.filter(isTemplate) ?? []) checkTemplate(template, groups, key, context);
    templates.push(...(value[key] ?? [`{${key}}`]));
  }
  // Most likely a misspelt `item`, which would silently lose every id.
  const unused = groups.find((name) => !templates.flatMap(placeholdersOf).includes(name));
  const names = `${keys.slice(0, -1).join(', ')} or ${keys.at(-1)}`;
  if (unused) context.addIssue(`nothing reads the group ${unused}. Call it ${names}, or use {${unused}}`);
}

/** The keys of a rule that bear on a request's session, with the actions that can have each. */
const sessionKeys: Readonly<Record<string, readonly string[]>> = {
  leg: ['download'],
  refusal: ['view', 'download'],
  refusedBelow: ['view', 'download'],
  textFromRedirect: ['search'],
  furtherPage: ['search'],
};

export const rule = z
  .strictObject({
    action: choice(...actions, 'none'),
    scheme: z.enum(['http', 'https']).optional(),
    ...place,
    text: sources,
    item: sources,
    doi: sources,
    ...titleValues,
    redirect: z.boolean().optional(),
    leg: z.int().min(1).max(9).optional(),
    refusal: z.boolean().optional(),
    refusedBelow: z.int().min(1).max(1_000_000).optional(),
    textFromRedirect: z.boolean().optional(),
    furtherPage: z.boolean().optional(),
    fallback: z.boolean().optional(),
  })
  .superRefine((value, context) => {
    const patterns = patternsOf(value);
    if (patterns.length === 0) context.addIssue('a rule needs a host, a path or a query to match');
    if (value.redirect && value.action !== 'download') context.addIssue('only a download can have redirect: true');
    for (const [key, allowed] of Object.entries(sessionKeys)) {
      if (key in value && !allowed.includes(value.action))
        context.addIssue(`only a ${allowed.join(' or a ')} can have ${key}`);
    }
    checkGroups(patterns, value, ['item', 'doi', 'text', ...titleKeys], context);
  });

export const titleSource = z
  .strictObject({ ...place, item: pattern.optional(), doi: pattern.optional(), ...titleValues })
  .superRefine((value, context) => {
    const { path, item, doi, issn, isbn, title_key } = value;
    const patterns = [...patternsOf(value), item, doi].filter((source) => source !== undefined);
    if (patterns.length === 0) context.addIssue('needs a host, a path, a query, an item or a doi to match');
    if ([path, item, doi].filter((source) => source !== undefined).length > 1)
      context.addIssue('can match only one of path, item and doi. Give each a line of its own');
    checkGroups(patterns, { issn, isbn, title_key }, titleKeys, context);
    if (!(issn ?? isbn ?? title_key) && patterns.flatMap(groupsOf).length === 0)
      context.addIssue('gives nothing. Add a group (?<issn>…), (?<isbn>…) or (?<title_key>…)');
  });
