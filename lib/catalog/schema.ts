import * as z from 'zod';
import { domainOf } from '../url/domains.js';
import {
  actions,
  checkTemplate,
  choice,
  groupsOf,
  oneOrMany,
  pattern,
  places,
  rule,
  titleSource,
  word,
} from './rule-schema.js';
import { type TagColumn, tagFields } from './tags.js';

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

const titles = z.strictObject({
  from: z.array(titleSource).optional(),
  keys: z.record(word, word.nullable()).optional(),
});

const tagValues = Object.fromEntries(tagFields.map(({ column }) => [column, word.optional()]));

// YAML reads an ISBN or a journal's number as a number unless it is quoted.
const numberOrWord = z.union([word, z.int().transform(String)]);

const example = z.strictObject({
  url: word,
  ...(tagValues as Record<TagColumn, z.ZodOptional<typeof word>>),
  database_name: word.nullable().optional(),
  issn: word.nullable().optional(),
  isbn: numberOrWord.nullable().optional(),
  title_key: numberOrWord.nullable().optional(),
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
  titles: titles.optional(),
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
export type TitleSource = z.output<typeof titleSource>;
