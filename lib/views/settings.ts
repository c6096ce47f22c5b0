import { type Config, defaultConfig } from '../config/config.js';

/** What the views' SQL takes from the config. */
export interface ViewSettings {
  readonly minGroup: number;
  readonly fiscalYearStart: number;
  readonly bulkDownloads: number;
  readonly collectionFeeds: readonly string[];
}

export const minGroupOf = ({ privacy }: Config): number => privacy?.minGroup ?? 5;

export function viewSettings(config: Config): ViewSettings {
  const { fiscalYearStart = 1, bulk, feeds } = config;
  return {
    minGroup: minGroupOf(config),
    fiscalYearStart,
    bulkDownloads: bulk?.downloads ?? 100,
    collectionFeeds: feeds.filter(({ profile }) => profile === 'collection').map(({ name }) => name),
  };
}

export const defaultViewSettings: ViewSettings = viewSettings(defaultConfig);
