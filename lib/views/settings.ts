import type { OwnCatalog } from '../catalog/data.js';
import {
  type AccountLimits,
  type Config,
  defaultAccountLimits,
  defaultConfig,
  defaultLoans,
  type Loans,
} from '../config/config.js';

/** The key is a symbol so that JSON leaves it out: a stack's output holds the other settings, and has no room for this. */
export const OWN_CATALOG: unique symbol = Symbol('own catalogue');

/** What the views' SQL takes from the config. */
export interface ViewSettings {
  readonly minGroup: number;
  readonly fiscalYearStart: number;
  readonly bulkDownloads: number;
  readonly accounts: AccountLimits;
  readonly loans: Loans;
  readonly collectionFeeds: readonly string[];
  readonly [OWN_CATALOG]?: OwnCatalog;
}

export const minGroupOf = ({ privacy }: Config): number => privacy?.minGroup ?? 5;

export function viewSettings(config: Config): ViewSettings {
  const { fiscalYearStart = 1, bulk, feeds } = config;
  return {
    minGroup: minGroupOf(config),
    fiscalYearStart,
    bulkDownloads: bulk?.downloads ?? 100,
    accounts: { ...defaultAccountLimits, ...config.accounts },
    loans: { ...defaultLoans, ...config.loans },
    collectionFeeds: feeds.filter(({ profile }) => profile === 'collection').map(({ name }) => name),
    [OWN_CATALOG]: config.catalog,
  };
}

export const defaultViewSettings: ViewSettings = viewSettings(defaultConfig);
