import type { DayRecord } from './days.js';

/**
 * Raise it when `build` gives other rows or other columns from the same fragments. Stored days then count as awaiting
 * a rebuild, and a local query no longer expects their files to have the columns of newer ones.
 */
export const BUILD_VERSION = 7;

/** Whether an older Carrel built the day. The first release did not record its version. */
export function awaitsRebuild({ build = 0 }: DayRecord): boolean {
  return build < BUILD_VERSION;
}
