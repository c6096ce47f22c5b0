import type { OwnCatalog } from '../catalog/data.js';
import type { InterestSettings } from '../interests/settings.js';

export type Profile = 'proxy' | 'collection';

export interface DuplicateRule {
  readonly seconds: number;
  readonly keep: 'first' | 'last';
}

export interface SessionRule {
  readonly mode: 'gap' | 'window';
  readonly minutes: number;
}

export interface Exclusions {
  readonly users: readonly string[];
  readonly networks: readonly string[];
  readonly hosts: readonly string[];
}

/** The warnings of a result that cannot be right, by the names under which a feed can `accept` them. */
export const doubts = ['bots', 'unserved', 'addresses', 'agents', 'sessions', 'layout'] as const;
export type Doubt = (typeof doubts)[number];

/** One source of logs, with every default filled in. */
export interface Feed {
  readonly name: string;
  readonly profile: Profile;
  /** Several, if the feed's lines have several layouts. Detected for each file, if left out. */
  readonly format?: string | readonly string[];
  /** The zone of logged times that have no offset. The lake's, if left out. */
  readonly logTimezone?: string;
  /** Globs of the files to read. If it is left out, every file is read. */
  readonly include?: readonly string[];
  /** Globs of files to skip besides the built-in ones. An empty list turns those off. */
  readonly ignore?: readonly string[];
  /** Whether EZproxy's audit files are read, and give session ids their users. `false` also ends the advice to read them. */
  readonly audit?: boolean;
  readonly proxyHosts: readonly string[];
  readonly campus: readonly string[];
  readonly exclude: Exclusions;
  readonly assets: false | { readonly extensions: readonly string[]; readonly patterns: readonly string[] };
  readonly bots: false | { readonly patterns: readonly string[]; readonly allow: readonly string[] };
  readonly scrub: readonly string[];
  readonly duplicates: DuplicateRule;
  readonly sessions: SessionRule;
  /** The warnings that are not given for this feed, because its results are known to be right. */
  readonly accept?: readonly Doubt[];
  readonly host?: string;
  readonly item: string;
  /** The statuses that count in a collection. Only 200, if left out. */
  readonly statuses?: readonly number[];
  /** The item paths of a collection that are downloads although they have no document's extension. */
  readonly download?: string;
  readonly search?: { readonly path: string; readonly text?: string };
}

/** The most that one reader's account does in a day. More puts it in `account_alerts`. `false` sets no limit. */
export type AccountLimits = Readonly<
  Record<'downloads' | 'pace' | 'networks' | 'failedLogins' | 'botLines', number | false>
>;

export const defaultAccountLimits: AccountLimits = {
  downloads: 150,
  pace: 50,
  networks: 5,
  failedLogins: 7,
  botLines: 20,
};

/** What it takes to borrow a journal's articles in place of subscribing to it. */
export interface Loans {
  /** The share of uses that would become a request for a loan. */
  readonly share: number;
  /** What one loan costs, in the currency of the subscriptions. */
  readonly cost: number;
}

/** The figures that Unsub publishes. */
export const defaultLoans: Loans = { share: 0.05, cost: 17 };

export const schedules = ['daily', 'weekly', 'monthly'] as const;

/** What a stack does by itself, on a schedule. */
export interface RefreshSettings {
  readonly schedule: (typeof schedules)[number];
  /** The name or ARN of the secret that holds the vendors file. Without it no vendor is asked. */
  readonly vendors?: string;
  /** The address that Crossref is given. Without it no DOI is looked up. */
  readonly mailto?: string;
}

/** `carrel.yaml` with every default filled in. It is plain JSON, so that it can travel in a bundle. */
export interface Config {
  readonly timezone: string;
  /** Set when the config names no time zone, so that a log written in another zone gets a warning. */
  readonly timezoneAssumed?: boolean;
  readonly since?: string;
  readonly feeds: readonly [Feed, ...Feed[]];
  /** What `catalog.files` and `catalog.stanzas` said, compiled, so that a lake or a stack needs neither file. */
  readonly catalog?: OwnCatalog;
  readonly retention: { readonly rawDays?: number; readonly days?: number };
  readonly alerts?: { readonly email?: readonly string[]; readonly silentDays?: number; readonly accounts?: boolean };
  /** Present only when the refresh is on. */
  readonly refresh?: RefreshSettings;
  readonly accounts?: Partial<AccountLimits>;
  readonly fiscalYearStart?: number;
  /** The code of the currency in which costs are kept, such as USD. */
  readonly currency?: string;
  /** By the code of another currency, what one unit of it costs in `currency`. */
  readonly rates?: Readonly<Record<string, number>>;
  readonly privacy?: { readonly minGroup?: number };
  readonly bulk?: { readonly downloads?: number };
  readonly loans?: Partial<Loans>;
  /** By a subject's name, its databases as they were typed. */
  readonly subjects?: Readonly<Record<string, readonly string[]>>;
  readonly stopWords?: readonly string[];
  /** Present only when interests are enabled. */
  readonly interests?: InterestSettings;
}

export const MAX_DUPLICATE_SECONDS = 3600;
export const MAX_SESSION_MINUTES = 240;

export const DEFAULT_SILENT_DAYS = 3;
/** The highest value of `alerts.silentDays`, because a CloudWatch alarm looks back no further. */
export const MAX_SILENT_DAYS = 7;

/** The first day that Athena lists when `since` is not set. */
export const STACK_SINCE = '2020-01-01';

export function defaultFeed(name: string, profile: Profile = 'proxy'): Feed {
  return {
    name,
    profile,
    proxyHosts: [],
    campus: [],
    exclude: { users: [], networks: [], hosts: [] },
    assets: profile === 'proxy' && { extensions: [], patterns: [] },
    bots: { patterns: [], allow: [] },
    scrub: [],
    duplicates: { seconds: 30, keep: 'first' },
    sessions: { mode: profile === 'proxy' ? 'gap' : 'window', minutes: 30 },
    item: '^/ark:/\\d+/([a-z0-9]+)',
  };
}

export const defaultConfig: Config = {
  timezone: 'UTC',
  timezoneAssumed: true,
  feeds: [defaultFeed('default')],
  retention: {},
};

/** Finds a file's feed: the one that its first folder names, in any letter case, or else the first feed. */
export function feedOfFile(config: Config, name: string): Feed {
  const folder = name.slice(0, Math.max(0, name.indexOf('/'))).toLowerCase();
  return config.feeds.find((feed) => feed.name.toLowerCase() === folder) ?? config.feeds[0];
}

/**
 * Finds a feed by its name. A feed that has left the config still has rows in the lake, so it gets the default
 * settings.
 */
export function feedNamed(config: Config, name: string): Feed {
  return config.feeds.find((feed) => feed.name === name) ?? defaultFeed(name);
}
