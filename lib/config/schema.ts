import * as z from 'zod';
import { isDay, monthNamed, normaliseDay } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import { type ReadOptions, readOwnCatalog } from '../catalog/own.js';
import { parseNetwork } from '../log/addresses.js';
import { checkFormat } from '../log/line-reader.js';
import { userPattern } from '../text/user-pattern.js';
import { checked, describe } from './checks.js';
import {
  type Config,
  defaultConfig,
  defaultFeed,
  doubts,
  type Feed,
  MAX_DUPLICATE_SECONDS,
  MAX_SESSION_MINUTES,
  MAX_SILENT_DAYS,
  schedules,
} from './config.js';
import { interestsSchema, resolveInterests } from './interests.js';

/** A schema for one of `words`, in any letter case. */
function choice<const Word extends string>(...words: Word[]): z.ZodType<Word, string> {
  return z.string().toLowerCase().pipe(z.literal(words));
}

/** A schema for a list, which also takes a single value without the brackets. */
function list<Out, In>(item: z.ZodType<Out, In>): z.ZodType<Out[], In | In[]> {
  return z.preprocess((value: In | In[]) => (Array.isArray(value) ? value : [value]), z.array(item));
}

/** The usual spelling of a time zone's name. Two names of one zone give the same spelling. */
export function canonicalZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new Error(`${JSON.stringify(timeZone)} is not a time zone: use a name such as Europe/Paris`);
  }
}

const word = z.string().trim().min(1, 'must not be empty');
const pattern = checked(userPattern).min(1, 'must not be empty');
const glob = word.transform((text) =>
  text
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '')
    .replace(/\/$/, '/**'),
);
const network = word.refine(parseNetwork, 'must be an address or a network, such as 192.0.2.0/24');
const host = word
  .toLowerCase()
  .transform((text) => text.replace(/^https?:\/\/|^\*?\.|(?::\d+)?\/?$/g, ''))
  .refine((text) => /^[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)*$/u.test(text), 'must be a host, such as www.example.edu');
const day = word.transform(normaliseDay).refine(isDay, 'must be a day with its year first, such as 2024-01-31');
const NO_MONTH = 'must be a month, such as 7 or July';
const month = z
  .union([z.int(), z.string()], NO_MONTH)
  .transform((value) => monthNamed(String(value)) ?? Number(value))
  .refine((number) => Number.isInteger(number) && number >= 1 && number <= 12, NO_MONTH);
const NO_STATUS = 'must be an HTTP status, such as 206';
const status = z
  .union([z.int(), z.string()], NO_STATUS)
  .transform(Number)
  .refine((number) => Number.isInteger(number) && number >= 100 && number <= 599, NO_STATUS);
const NO_CURRENCY = "must be a currency's code, such as USD or EUR";
const isCurrencyCode = (text: string): boolean => /^[a-z]{3}$/i.test(text);
const NO_RATE = 'must be what one unit of this currency costs in yours, as a number such as 1.08';
const rate = z
  .union([z.number(), z.string()], NO_RATE)
  .transform(Number)
  .refine((number) => Number.isFinite(number) && number > 0, NO_RATE);
const rates = z
  .record(z.string(), rate)
  .superRefine((given, context) => {
    for (const code of Object.keys(given).filter((key) => !isCurrencyCode(key)))
      context.addIssue({ code: 'custom', path: [code], message: NO_CURRENCY });
  })
  .transform((given) => Object.fromEntries(Object.entries(given).map(([code, each]) => [code.toUpperCase(), each])));
const MAX_SUBJECTS = 500;
const MAX_IN_SUBJECT = 2000;
const subjects = z
  .record(
    word,
    list(word)
      .refine((names) => names.length <= MAX_IN_SUBJECT, `may name at most ${MAX_IN_SUBJECT} databases`)
      .optional(),
    'must give each subject its databases, such as Law: [HeinOnline, Westlaw]',
  )
  .refine((given) => Object.keys(given).length <= MAX_SUBJECTS, `may name at most ${MAX_SUBJECTS} subjects`)
  .transform((given) =>
    Object.fromEntries(Object.entries(given).flatMap(([name, names]) => (names ? [[name, names]] : []))),
  );
const limit = z.union(
  [z.int().min(0).max(1_000_000), z.literal(false)],
  'must be a whole number, or false for no limit',
);
const itemPattern = checked((source) => {
  if (userPattern(source).groupCount() === 0) throw new Error("needs a group in brackets around the item's id");
});

/** A schema that picks another by the value. Its faults are that schema's own, where a union would list every choice's. */
function picked<Out, In>(schemaFor: (value: unknown) => z.ZodType): z.ZodType<Out, In> {
  return z.any().transform((value, context) => {
    const result = schemaFor(value).safeParse(value);
    for (const issue of result.error?.issues ?? []) context.addIssue({ ...issue });
    return result.data as Out;
  });
}

/** A schema for a group of settings that also takes `false`, to turn the feature off, and `true`, for its defaults. */
function switchable<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<false | Partial<z.output<z.ZodObject<Shape>>>, boolean | Partial<z.input<z.ZodObject<Shape>>>> {
  const settings = z.strictObject(shape).partial();
  const onOrOff = z.boolean().transform((isOn) => isOn && {});
  return picked((value) => (typeof value === 'boolean' ? onOrOff : settings));
}

const oneFormat = checked(checkFormat);
const severalFormats = z
  .array(oneFormat)
  .min(1, 'must give a format: leave it out to have it detected')
  .transform((list) => (list.length === 1 ? (list[0] as string) : list));

/** A format that stands alone is refused under its own key, and not as the first of a list. */
const formats = picked<string | string[], string | string[]>((value) =>
  Array.isArray(value) ? severalFormats : oneFormat,
);

const feedSchema = z
  .strictObject({
    profile: choice('proxy', 'collection'),
    format: formats,
    logTimezone: checked(canonicalZone),
    include: list(glob).refine((globs) => globs.length > 0, 'must name some files: leave it out to read them all'),
    ignore: z.preprocess((value: false | string | string[]) => (value === false ? [] : value), list(glob)),
    audit: z.boolean(),
    proxyHosts: list(host),
    campus: list(network),
    exclude: z.strictObject({ users: list(word), networks: list(network), hosts: list(host) }).partial(),
    assets: switchable({
      extensions: list(
        word
          .toLowerCase()
          .transform((text) => text.replace(/^\*?\./, ''))
          .refine((text) => /^[^./]{1,15}$/.test(text), 'must be one extension, such as json'),
      ),
      patterns: list(pattern),
    }),
    bots: switchable({ patterns: list(pattern), allow: list(pattern) }),
    scrub: list(word),
    duplicates: z
      .strictObject({ seconds: z.int().min(0).max(MAX_DUPLICATE_SECONDS), keep: choice('first', 'last') })
      .partial(),
    sessions: z
      .strictObject({ mode: choice('gap', 'window'), minutes: z.int().min(1).max(MAX_SESSION_MINUTES) })
      .partial(),
    accept: list(choice(...doubts)),
    host,
    item: itemPattern,
    statuses: list(status).refine((statuses) => statuses.length > 0, 'must name a status, such as 200'),
    download: pattern,
    search: z.strictObject({ path: pattern, text: word.optional() }),
  })
  .partial()
  .superRefine((feed, context) => {
    for (const key of ['item', 'search', 'statuses', 'download'] as const) {
      if (feed[key] === undefined || feed.profile === 'collection') continue;
      context.addIssue({ code: 'custom', path: [key], message: 'applies only with profile: collection' });
    }
    if (feed.audit && feed.profile === 'collection') {
      context.addIssue({ code: 'custom', path: ['audit'], message: 'applies only with profile: proxy' });
    }
  });

// A feed's name may not be all digits: JavaScript would move such a key to the front, and the first feed is the default
// one.
const feedName = /^(?!\d+$)[\p{L}\p{N}][\p{L}\p{N}_. -]*$/u;

const secretId = word.regex(
  /^(?:arn:aws[a-z-]*:secretsmanager:[a-z\d-]+:\d{12}:secret:|(?!\.*\/.*\.ya?ml$))[\w/+=.@-]{1,512}$/,
  'must be the name or ARN of a secret in Secrets Manager that holds the vendors file, such as carrel/vendors',
);
const mailto = word.transform((text) => text.replace(/^mailto:/i, '')).pipe(z.email('must be an e-mail address'));

const configSchema = z
  .strictObject({
    timezone: checked(canonicalZone),
    since: day,
    feeds: z.record(z.string(), feedSchema).superRefine((feeds, context) => {
      const names = Object.keys(feeds);
      for (const name of names) {
        const refuse = (message: string): void => context.addIssue({ code: 'custom', path: [name], message });
        if (!feedName.test(name)) refuse("a feed's name is a folder's: use letters, with digits, - or _ if you like");
        if (names.find((other) => other.toLowerCase() === name.toLowerCase()) !== name) refuse('is named twice');
      }
    }),
    catalog: z.strictObject({ files: list(word), stanzas: list(word) }).partial(),
    retention: z.strictObject({ rawDays: z.int().min(1), days: z.int().min(1).max(36_500) }).partial(),
    alerts: z
      .strictObject({
        email: list(word.pipe(z.email('must be an e-mail address'))),
        silentDays: z.int().min(0).max(MAX_SILENT_DAYS),
        accounts: z.boolean(),
      })
      .partial(),
    refresh: switchable({ schedule: choice(...schedules), vendors: secretId, mailto }),
    accounts: z
      .strictObject({ downloads: limit, pace: limit, networks: limit, failedLogins: limit, botLines: limit })
      .partial(),
    fiscalYearStart: month,
    currency: word.toUpperCase().refine(isCurrencyCode, NO_CURRENCY),
    rates,
    privacy: z.strictObject({ minGroup: z.int().min(1).max(1_000_000) }).partial(),
    bulk: z.strictObject({ downloads: z.int().min(1).max(1_000_000) }).partial(),
    loans: z.strictObject({ share: z.number().min(0).max(1), cost: z.number().min(0).max(1_000_000) }).partial(),
    subjects,
    stopWords: list(word),
    interests: interestsSchema,
  })
  .partial()
  .superRefine(({ currency, rates }, context) => {
    const refuse = (message: string, ...path: string[]): void => context.addIssue({ code: 'custom', path, message });
    if (!rates) return;
    if (currency === undefined) refuse('needs currency, the one that they convert to', 'rates');
    else if ((rates[currency] ?? 1) !== 1) refuse('must be 1, as it is your own currency', 'rates', currency);
  });

/** The settings of `carrel.yaml` as an object, before the defaults are filled in. */
export type ConfigInput = z.input<typeof configSchema>;

function resolveFeed(name: string, input: z.output<typeof feedSchema>): Feed {
  const base = defaultFeed(name, input.profile);
  const { assets = base.assets, bots = base.bots } = input;
  return {
    ...base,
    ...input,
    exclude: { ...base.exclude, ...input.exclude },
    assets: assets && { extensions: [], patterns: [], ...assets },
    bots: bots && { patterns: [], allow: [], ...bots },
    duplicates: { ...base.duplicates, ...input.duplicates },
    sessions: { ...base.sessions, ...input.sessions },
  };
}

function isMapping(value: unknown): value is object {
  return value !== null && typeof value === 'object' && !Array.isArray(value);
}

/** A key with nothing after it stays, so that an unknown one is refused. A feed with nothing after it is still a feed. */
function withoutNulls(value: unknown, path = ''): unknown {
  if (!isMapping(value)) return value ?? undefined;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [
      key,
      withoutNulls(path === '.feeds' ? (child ?? {}) : child, `${path}.${key}`),
    ]),
  );
}

/** A known key with nothing after it means its default. */
function withoutEmptyKeys<Value>(value: Value): Value {
  if (!isMapping(value)) return value;
  const filled = Object.entries(value).filter(([, child]) => child !== undefined);
  return Object.fromEntries(filled.map(([key, child]) => [key, withoutEmptyKeys(child)])) as Value;
}

/** Checks settings and fills in the defaults. Throws `UsageError`, naming `origin` and the path of each bad key. */
export function parseConfig(
  input: unknown,
  origin: string,
  options: Partial<Omit<ReadOptions, 'origin'>> = {},
): Config {
  const result = configSchema.safeParse(withoutNulls(input ?? {}));
  if (!result.success) {
    throw new UsageError(
      result.error.issues
        .flatMap(describe)
        .map((problem) => `${origin}: ${problem}`)
        .join('\n'),
    );
  }
  const {
    timezone,
    since,
    catalog,
    feeds = {},
    retention = {},
    interests,
    refresh,
    ...rest
  } = withoutEmptyKeys(result.data);
  const [first, ...others] = Object.entries(feeds).map(([name, feed]) => resolveFeed(name, feed));
  const proxyHosts = [first, ...others].flatMap((feed) => feed?.proxyHosts ?? []);
  return {
    ...(timezone === undefined ? { timezone: 'UTC', timezoneAssumed: true } : { timezone }),
    ...(since && { since }),
    feeds: first ? [first, ...others] : defaultConfig.feeds,
    ...(catalog && {
      catalog: readOwnCatalog(catalog, { origin, folder: '.', warn: console.warn, proxyHosts, ...options }),
    }),
    retention,
    ...rest,
    ...(refresh && { refresh: { schedule: 'weekly', ...refresh } }),
    ...(interests?.enabled && { interests: resolveInterests(interests) }),
  };
}
