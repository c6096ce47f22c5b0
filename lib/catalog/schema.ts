import * as z from 'zod';
import { messageOf } from '../base/errors.js';
import { userPattern } from '../text/user-pattern.js';
import { domainOf } from '../url/domains.js';
import { isTemplate, placeholdersOf } from './pattern.js';
import { type TagColumn, tagFields } from './tags.js';

function groupsOf(source: string): string[] {
  return [...source.matchAll(/\(\?<(\w+)>/g)].map((match) => match[1] as string);
}

function oneOrMany<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

/** One of `words`, in any letter case. */
function choice<const Word extends string>(...words: Word[]): z.ZodType<Word, string> {
  return z.string().toLowerCase().pipe(z.literal(words));
}

const word = z.string().trim().min(1);

const pattern = z.string().superRefine((source, context) => {
  try {
    new RegExp(source);
    userPattern(source);
  } catch (error) {
    context.addIssue(`${messageOf(error)}. Write a regular expression without look-around or back-references`);
  }
});

function checkTemplate(template: string, groups: readonly string[], path: string, context: z.RefinementCtx): void {
  const missing = placeholdersOf(template).find((name) => !groups.includes(name));
  if (missing !== undefined) {
    const message = `no pattern has a group (?<${missing}>…). Add it, or correct {${missing}}`;
    context.addIssue({ code: 'custom', path: [path], message });
  } else if (/[{}]/.test(template.replace(/\{\w+\}/g, ''))) {
    context.addIssue({ code: 'custom', path: [path], message: "braces must hold a group's name, as in {item}" });
  }
}

const actions = ['search', 'landing', 'view', 'download'] as const;

const place = {
  host: pattern.optional(),
  path: pattern.optional(),
  query: z.union([pattern, z.record(word, pattern)]).optional(),
};

/** Some of a platform's URLs, whatever their action. */
const places = z.array(
  z.strictObject(place).refine((value) => Object.keys(value).length > 0, 'needs a host, a path or a query to match'),
);

/** The keys of a rule that bear on a request's session, with the actions that can have each. */
const sessionKeys: Readonly<Record<string, readonly string[]>> = {
  leg: ['download'],
  refusal: ['view', 'download'],
  refusedBelow: ['view', 'download'],
  textFromRedirect: ['search'],
  furtherPage: ['search'],
};

const rule = z
  .strictObject({
    action: choice(...actions, 'none'),
    scheme: z.enum(['http', 'https']).optional(),
    ...place,
    text: oneOrMany(word).optional(),
    item: oneOrMany(word).optional(),
    doi: oneOrMany(word).optional(),
    redirect: z.boolean().optional(),
    leg: z.int().min(1).max(9).optional(),
    refusal: z.boolean().optional(),
    refusedBelow: z.int().min(1).max(1_000_000).optional(),
    textFromRedirect: z.boolean().optional(),
    furtherPage: z.boolean().optional(),
    fallback: z.boolean().optional(),
  })
  .superRefine((value, context) => {
    const { host, path, query = {} } = value;
    const conditions = typeof query === 'string' ? [query] : Object.values(query);
    const patterns = [host, path, ...conditions].filter((source) => source !== undefined);
    if (patterns.length === 0) context.addIssue('a rule needs a host, a path or a query to match');
    if (value.redirect && value.action !== 'download') context.addIssue('only a download can have redirect: true');
    for (const [key, allowed] of Object.entries(sessionKeys)) {
      if (key in value && !allowed.includes(value.action))
        context.addIssue(`only a ${allowed.join(' or a ')} can have ${key}`);
    }
    const groups = patterns.flatMap(groupsOf);
    const templates: string[] = [];
    for (const key of ['text', 'item', 'doi'] as const) {
      for (const template of value[key]?.filter(isTemplate) ?? []) checkTemplate(template, groups, key, context);
      templates.push(...(value[key] ?? [`{${key}}`]));
    }
    // Most likely a misspelt `item`, which would silently lose every id.
    const unused = groups.find((name) => !templates.flatMap(placeholdersOf).includes(name));
    if (unused) context.addIssue(`nothing reads the group ${unused}. Call it item, doi or text, or use {${unused}}`);
  });

const rewrite = z
  .strictObject({ from: pattern, to: word })
  .superRefine(({ from, to }, context) => checkTemplate(to, groupsOf(from), 'to', context));

const ids = z.strictObject({
  drop: z.string().optional(),
  case: z.enum(['lower', 'upper']).optional(),
  rewrite: z.array(rewrite).optional(),
  dois: z.array(rewrite).optional(),
});

const subDatabases = z.strictObject({
  from: z
    .array(
      z.union(
        [
          z.strictObject({ param: oneOrMany(word), base64: word.optional() }),
          z.strictObject({ path: pattern.refine((source) => groupsOf(source).includes('code'), 'needs (?<code>…)') }),
        ],
        'expected { param: NAME }, { param: NAME, base64: NAME } or { path: PATTERN }',
      ),
    )
    .optional(),
  names: z.record(word, word.nullable()).optional(),
  infer: z.boolean().optional(),
  discovery: places.optional(),
});

const tagValues = Object.fromEntries(tagFields.map(({ column }) => [column, word.optional()]));

const example = z.strictObject({
  url: word,
  ...(tagValues as Record<TagColumn, z.ZodOptional<typeof word>>),
  database_name: word.nullable().optional(),
  action: choice(...actions, 'none').optional(),
});

const domain = word
  .toLowerCase()
  .refine(
    (name) => /^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(name) && domainOf(`x.${name}`) === name,
    'expected a registered domain, such as jstor.org. List a single host under hosts',
  );

const host = word
  .toLowerCase()
  .refine(
    (name) => /^[a-z0-9.-]*\*?[a-z0-9.-]*$/.test(name) && name.includes('.') && !domainOf(name).includes('*'),
    "expected a host, with at most one * before its registered domain, such as '*.cam.ac.uk'",
  );

function orBare<Shape extends z.ZodType>(key: string, shape: Shape) {
  return z.preprocess((value) => (typeof value === 'string' ? { [key]: value } : value), shape);
}

const claims = {
  domains: oneOrMany(orBare('domain', z.strictObject({ domain, path: pattern.optional() }))).default([]),
  hosts: oneOrMany(orBare('host', z.strictObject({ host, path: pattern.optional() }))).default([]),
};

const scheme = {
  rules: z.array(rule).optional(),
  ids: ids.optional(),
  subDatabases: subDatabases.optional(),
  furtherPages: places.optional(),
  index: z.boolean().optional(),
  examples: z.array(example).default([]),
};

const alias = word.regex(/^[^*]*[\p{L}\p{N}][^*]*\*?$/u, 'expected a name, with at most one * at its end');

const naming = {
  aliases: oneOrMany(alias).optional(),
  vendors: oneOrMany(word).optional(),
  products: z.record(word, oneOrMany(alias)).optional(),
  bundles: z.record(word, oneOrMany(word)).optional(),
  indexes: oneOrMany(word).optional(),
};

export const databaseSchema = z.strictObject({
  name: word,
  ...naming,
  ...claims,
  uses: oneOrMany(word).optional(),
  ...scheme,
});

export const familySchema = z.strictObject({ family: word, ...scheme });

export const listSchema = z.strictObject({
  databases: z.array(databaseSchema).nullish(),
  ignore: z.strictObject(claims).optional(),
});

export type DatabaseEntry = z.output<typeof databaseSchema>;
export type FamilyEntry = z.output<typeof familySchema>;
export type Claims = Pick<DatabaseEntry, 'domains' | 'hosts'>;
export type Example = z.output<typeof example>;
