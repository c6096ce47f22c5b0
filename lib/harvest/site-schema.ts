import { load } from 'cheerio';
import * as z from 'zod';
import { checked } from '../config/checks.js';
import { webAddress } from '../http/address.js';
import { userPattern } from '../text/user-pattern.js';

function refusing(check: (text: string) => unknown, prefix = ''): z.ZodString {
  return checked(check, prefix, z.string().min(1, 'must not be empty'));
}

const asList = (value: unknown): unknown => (Array.isArray(value) || value === undefined ? value : [value]);

const pattern = refusing(userPattern);
const patterns = z.preprocess(asList, z.array(pattern).default([]));

const selector = refusing((text) => {
  if (/^\s*(?:<|$)|[>+~]\s*$/.test(text)) throw new Error('write one such as h1 or .title');
  load('<p>').root().find(text);
}, 'is not a CSS selector: ');

const startUrl = refusing((text) => {
  if (!webAddress(text)) throw new Error('must be a whole URL, such as https://digital.example.edu/browse');
  const { username, password } = new URL(text);
  if (username || password) throw new Error('must not hold a name or a password');
}).transform((text) => webAddress(text) ?? text);

const STEPS = ['selector', 'attr', 'index', 'slice', 'parse', 'replace'] as const;

const field = z
  .strictObject({
    selector,
    attr: z.string().trim().min(1, 'must not be empty'),
    index: z.int(),
    slice: z.preprocess(asList, z.array(z.int()).max(2, 'must be [from] or [from, to]')),
    parse: pattern,
    replace: z.tuple([pattern, z.string()], "must be a pattern and its replacement, such as ['^', 'https:']"),
    fixedValue: z.union([z.string(), z.number(), z.boolean(), z.array(z.string())], 'must be a value or a list'),
    terms: z.boolean(),
  })
  .partial()
  .superRefine((rule, context) => {
    const refuse = (message: string, ...path: string[]): void => context.addIssue({ code: 'custom', path, message });
    if (rule.fixedValue !== undefined) {
      for (const step of STEPS) if (rule[step] !== undefined) refuse('does not go with fixedValue', step);
    } else if (rule.selector === undefined) {
      refuse('needs a selector or a fixedValue. A selector that holds # goes in quotes');
    }
    if (rule.index !== undefined && rule.slice !== undefined) refuse('does not go with slice', 'index');
  });

const fields = z
  .record(
    z.string(),
    z.preprocess((value) => (typeof value === 'string' ? { selector: value } : (value ?? {})), field),
  )
  .refine((rules) => !('url' in rules), { path: ['url'], error: "is the page's own address: choose another name" });

const NO_START = 'must name a page, such as https://digital.example.edu/browse';

export const siteSchema = z.strictObject({
  start: z.preprocess(asList, z.array(startUrl, NO_START).min(1, NO_START)),
  skip: patterns,
  pages: patterns,
  fields: fields.default({}),
  charset: refusing((label) => new TextDecoder(label)).default('utf-8'),
  concurrency: z.int().min(1).max(64).default(5),
  intervalMs: z.int().min(0).max(3_600_000).default(500),
  retries: z.int().min(0).max(10).default(3),
  backoffMs: z.int().min(1).max(60_000).default(500),
  maxPages: z.int().min(1).max(1_000_000).default(100_000),
  maxBytes: z.int().min(1).max(100_000_000).default(5_000_000),
  // Node's fetch gives up on a silent server after five minutes, whatever is set here.
  timeoutMs: z.int().min(1).max(300_000).default(30_000),
});

/** A site's file, with its defaults filled in. */
export type Site = z.output<typeof siteSchema>;
export type FieldRule = z.output<typeof field>;
