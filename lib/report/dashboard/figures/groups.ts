import type { ByPeriod, DashboardData, GroupCell, PatronGroup } from '../../../analysis/dashboard/data.js';
import type { LoggedMonth } from '../../../analysis/trend.js';
import { sum } from '../../../base/numbers.js';
import { type Amount, numberOf } from './amount.js';
import { type Period, periodOf, type Scope } from './scope.js';
import type { Logs } from './usage.js';

export interface GroupFigures {
  readonly uses: Amount;
  readonly visitors: Amount;
  /** How many cells the figures rest on, and how many of those are hidden or had no use. */
  readonly cells: number;
  readonly hidden: number;
}

const HIDDEN: Amount = { missing: 'hidden or none' };
const NO_LOGS: Amount = { missing: 'no logs' };

export const groupName = ({ value }: PatronGroup): string => value ?? '(blank)';

/** Takes a counted period's own cell. Anything else is a sum of the cells that are shown, and so has no visitors. */
export function figuresOf(parts: readonly ByPeriod<GroupCell>[], { key, months }: Period): GroupFigures {
  const cells = parts.flatMap((part) => (key === null ? months : [key]).map((each) => part[each]));
  const shown = cells.filter((cell) => cell !== undefined);
  const counts = { cells: cells.length, hidden: cells.length - shown.length };
  const [first] = shown;
  if (!first) return { uses: HIDDEN, visitors: HIDDEN, ...counts };
  if (cells.length === 1) return { uses: first[0], visitors: first[1], ...counts };
  return { uses: { atLeast: sum(shown.map(([uses]) => uses)) }, visitors: { missing: 'not counted' }, ...counts };
}

export function groupFigures(group: PatronGroup, { subject, databases, period }: Scope): GroupFigures {
  const parts = subject === null ? [group.total] : [...databases.keys()].map((place) => group.byDatabase[place] ?? {});
  return figuresOf(parts, period);
}

/** The most used first, and the hidden last. */
export const byUses = (a: GroupFigures, b: GroupFigures): number => (numberOf(b.uses) ?? -1) - (numberOf(a.uses) ?? -1);

export function groupMonths(
  data: DashboardData,
  group: PatronGroup,
  scope: Scope,
  logs: Logs,
): (GroupFigures & LoggedMonth)[] {
  return scope.period.months.map((month, place) => {
    const figures = groupFigures(group, { ...scope, period: periodOf(data, [month]) });
    const loggedDays = logs.byMonth[scope.period.start + place] ?? 0;
    return { month, loggedDays, ...figures, ...(loggedDays === 0 && { uses: NO_LOGS, visitors: NO_LOGS }) };
  });
}
