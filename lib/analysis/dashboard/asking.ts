import type { QueryEngine } from '../../query/engine.js';
import type { ViewSettings } from '../../views/settings.js';
import type { Loaded } from './inventory.js';
import type { Periods } from './periods.js';

/** What each of a dashboard's queries is asked with. */
export interface Asking {
  readonly engine: QueryEngine;
  readonly settings: ViewSettings;
  readonly periods: Periods;
  /** Whether an older Carrel built some day, whose uses must then be worked out from its requests. */
  readonly hasOlderDays: boolean;
  readonly has: (kind: Loaded['kind']) => boolean;
}

/** The places of a list's members, by their names. */
export type Places = ReadonlyMap<string, number>;
