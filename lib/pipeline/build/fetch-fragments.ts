import { inBatches } from '../../base/in-batches.js';
import type { Workspace } from '../../duckdb/duck.js';
import { faultOfFile } from '../../lake/damage/parquet-file.js';
import type { Fragment } from '../../lake/fragments.js';
import { erasedCopy } from '../erase-rows.js';
import type { Services } from '../services.js';
import type { DayPlan } from './plan-day.js';
import { rescrubbed } from './rescrub.js';

/** The local paths of a plan's fragments, or else the key of one that the lake no longer has whole. */
export type FetchedFragments = { readonly own: string[]; readonly neighbours: string[] } | { readonly missing: string };

/** Makes each of a plan's fragments a local file that is scrubbed by today's rules and holds no erased visitor's rows. */
export async function fetchFragments(
  plan: DayPlan,
  workspace: Workspace,
  services: Services,
): Promise<FetchedFragments> {
  const { lake } = services;
  const keys = [...new Set([...plan.own, ...plan.neighbours].map(({ key }) => key))];
  const paths = new Map(
    await inBatches(keys, async (key) => [key, await lake.download(key, workspace.folder)] as const),
  );
  const [missing] = [...paths].find(([, path]) => !path || faultOfFile(path)) ?? [];
  if (missing) return { missing };
  // A stored fragment may still hold erased rows: only its own day's sweep may rewrite it, and that may be yet to come.
  for (const [key, stored = ''] of paths) {
    const own = plan.own.some((fragment) => fragment.key === key);
    const path = await rescrubbed({ key, path: stored, own }, workspace, services);
    paths.set(key, (await erasedCopy(workspace, path, plan.erasedVisitors)) ?? path);
  }
  const pathsOf = (fragments: readonly Fragment[]): string[] => fragments.flatMap(({ key }) => paths.get(key) ?? []);
  return { own: pathsOf(plan.own), neighbours: pathsOf(plan.neighbours) };
}
