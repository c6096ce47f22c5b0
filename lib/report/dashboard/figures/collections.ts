import type { Collections, DashboardData } from '../../../analysis/dashboard/data.js';

/**
 * The days on which the collections are known to have logs. Their feed is one of those that have lines on each day
 * with a use, so a day without one is a true zero only if all such feeds have it.
 */
export function collectionDays({ quality: { days, feeds } }: DashboardData, { dailyUses }: Collections): string[] {
  const used = new Set(days.filter((_, place) => dailyUses[place]));
  const possible = feeds.filter(({ missing }) => !missing.some((day) => used.has(day)));
  const missing = new Set((possible.length > 0 ? possible : feeds).flatMap((feed) => feed.missing));
  return days.filter((day) => used.has(day) || !missing.has(day));
}
