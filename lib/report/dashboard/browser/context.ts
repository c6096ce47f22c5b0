import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { DashboardData } from '../../../analysis/dashboard/data.js';
import type { Scope } from '../figures/scope.js';
import type { Logs } from '../figures/usage.js';
import type { Changes, State } from '../state.js';

/** What every part of a page may draw on. */
export interface Dashboard {
  readonly data: DashboardData;
  readonly state: State;
  readonly scope: Scope;
  /** The proxy's logs. */
  readonly logs: Logs;
  readonly isPrinting: boolean;
  /** Shows another state. One that `replaces` the last leaves no step for Back, as suits each letter that is typed. */
  go(state: State, replaces: boolean): void;
  choose(changes: Changes): void;
}

export const DashboardContext = createContext<Dashboard>(undefined as never);

export const useDashboard = (): Dashboard => useContext(DashboardContext);
