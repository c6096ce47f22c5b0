// What a dashboard's file holds. The script in the browser reads these types too, so this file imports only types.
import type { ComparedMonth } from '../comparison.js';
import type { Cost } from '../costs.js';
import type { NamedTraffic } from '../discovery.js';
import type { Quality } from '../quality.js';

/**
 * Names a period whose visitors were counted: a month as `2026-03`, a fiscal year as `FY2026`, or `all`. Visitors of
 * several periods cannot be added, since one reader may be in each.
 */
export type PeriodKey = string;
export type ByPeriod<Value> = Readonly<Record<PeriodKey, Value>>;

/** A count for each of `months`. It is null for a month that is unknown: one without logs, or that needs a rebuild. */
export type Monthly = readonly (number | null)[];

/** Pairs of a month's place in `months` and its count, laid end to end. A month that is left out counted none. */
export type SparseMonthly = readonly number[];

/** `visitors` is null where they are fewer than `minGroup`. */
export interface Visits {
  readonly visitors: number | null;
  readonly sessions: number;
}

/** A search term, its queries, and its visitors, who are at least `minGroup`. */
export type Term = readonly [term: string, queries: number, visitors: number];

export interface Counts {
  readonly uses: Monthly;
  readonly queries: Monthly;
  readonly denials: Monthly;
}

/** A database, or the library's own collections. */
export interface Resource extends Counts {
  readonly name: string;
  /** One for each of `quality.days`. */
  readonly dailyUses: readonly number[];
  /** The uses of visitors who were downloading in bulk. They are part of `uses`. */
  readonly bulkUses: SparseMonthly;
  /** Each day that has such uses, as its place in `quality.days`. */
  readonly bulkDays: readonly number[];
  readonly visits: ByPeriod<Visits>;
  /** The commonest terms. A period without any that may be shown is left out. */
  readonly terms: ByPeriod<readonly Term[]>;
}

export interface Product extends Counts {
  /** Null for what names no product. */
  readonly name: string | null;
  /** The uses whose product is inferred from the session. */
  readonly inferredUses: SparseMonthly;
  /** The vendor's unique item requests. Null for a month that it has not reported. */
  readonly vendorUses: Monthly;
}

export interface Database extends Resource {
  /** Empty unless some use or a vendor's report names a product. */
  readonly products: readonly Product[];
  /** The rows of `usage_comparison` for the months that the vendor has reported. */
  readonly compared: readonly Omit<ComparedMonth, 'database_name'>[];
  /** Whether the catalogue has rules of its own for what it sells. Without them, its uses are a lower bound. */
  readonly hasRules: boolean;
  readonly isIndex: boolean;
}

export interface Title {
  readonly name: string;
  /** Every ISSN and ISBN that leads to it, its own first. */
  readonly numbers: readonly string[];
  readonly kind: 'journal' | 'book' | null;
  /**
   * For each database on which it was used or denied: that one's place in `databases`, its uses and its denials. A
   * month for which the database's `denials` are null is unknown, and left out.
   */
  readonly usage: readonly (readonly [database: number, uses: SparseMonthly, denials: SparseMonthly])[];
}

/** A group's counts in one period. A cell that is left out is hidden or had no use, and nothing tells which. */
export type GroupCell = readonly [uses: number, visitors: number];

export interface PatronGroup {
  readonly attribute: string;
  /** `(unmatched)` for signed-in visitors who are not in the patron file, and null for a blank cell. */
  readonly value: string | null;
  /** On all databases together. */
  readonly total: ByPeriod<GroupCell>;
  /** By a database's place in `databases`. */
  readonly byDatabase: Readonly<Record<number, ByPeriod<GroupCell>>>;
}

export interface Subscription extends Cost {
  /** The places in `databases` of those that it pays for, or that host its products or titles. */
  readonly members: readonly number[];
}

/** A title of `title_value` that has a price or is held elsewhere. `title` is its place in `titles`. */
export type ValuedTitle = readonly [
  title: number,
  uses: number | null,
  projectedUses: number | null,
  price: number | null,
  advice: 'held elsewhere' | 'subscribe' | 'borrow' | null,
  heldIn: string | null,
];

/** A row of `unbundling` that has prices, with its titles. */
export interface Unbundling {
  readonly subscription: string;
  readonly year: number;
  readonly cost: number;
  readonly cost_unbundled: number | null;
  readonly saving: number | null;
  readonly uses: number | null;
  readonly unpriced_uses: number | null;
  readonly source: string | null;
  readonly is_scaled: boolean | null;
  readonly currency: string | null;
  readonly caveat: string | null;
  readonly titles: readonly ValuedTitle[];
}

/** The library's own collections. The parts that rest on `items` are empty until that is loaded. */
export interface Collections extends Resource {
  readonly collections: readonly { readonly name: string; readonly visits: ByPeriod<Visits> }[];
  readonly topItems: readonly { readonly name: string; readonly uses: SparseMonthly }[];
  readonly crossings: readonly { readonly dimension: string; readonly sessions: Monthly; readonly crossed: Monthly }[];
}

/** Something that the figures rest on, and how far it reaches. */
export interface Source {
  readonly kind:
    | 'log'
    | 'audit log'
    | 'vendor report'
    | 'patrons'
    | 'subscriptions'
    | 'prices'
    | 'title list'
    | 'Crossref';
  readonly name: string;
  /** Its last day, or null if it has no dates. */
  readonly lastDay: string | null;
  /** What else to know of it, such as gaps, in words. */
  readonly remark: string | null;
}

/** All that a dashboard shows. It holds no pseudonym, and no count of a group or a search below `minGroup` visitors. */
export interface DashboardData {
  readonly today: string;
  readonly timezone: string;
  readonly minGroup: number;
  readonly fiscalYearStart: number;
  readonly bulkDownloads: number;
  readonly loans: { readonly share: number; readonly cost: number };
  /** Every month from the first to the last that has logs or a vendor's report. */
  readonly months: readonly string[];
  readonly quality: Quality;
  /** The days that the report takes as logged when it compares months. A day with only a scrap of a log is not one. */
  readonly loggedDays: { readonly proxy: readonly string[]; readonly own: readonly string[] };
  readonly naming: NamedTraffic;
  readonly sources: readonly Source[];
  /** Those who reached a database. */
  readonly visits: ByPeriod<Visits>;
  readonly databases: readonly Database[];
  /** The config's `subjects`: each one's databases, as their places in `databases`. */
  readonly subjects: readonly { readonly name: string; readonly databases: readonly number[] }[];
  readonly titles: readonly Title[];
  readonly groups: readonly PatronGroup[];
  readonly subscriptions: readonly Subscription[];
  readonly unbundling: readonly Unbundling[];
  /** Null without a feed of that profile. */
  readonly collections: Collections | null;
}
