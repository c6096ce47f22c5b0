import { inBatches } from '../../base/in-batches.js';
import type { Workspace } from '../../duckdb/duck.js';
import { faultOfFile } from '../../lake/damage/parquet-file.js';
import { readErasures } from '../../lake/erasures.js';
import { type Fragment, fragmentColumns } from '../../lake/fragments.js';
import { noRows } from '../../lake/tables.js';
import { type AuditEvent, isErasedEvent, loginsOf, readAuditEvents } from '../audit-events.js';
import { erasedCopy } from '../erase-rows.js';
import type { Services } from '../services.js';
import { excludedCopy } from './exclude.js';
import { LoginJoin } from './join-logins.js';
import type { DayPlan } from './plan-day.js';
import { rescrubbed } from './rescrub.js';

export interface FetchedFragments {
  /** Local paths. */
  readonly own: string[];
  readonly neighbours: string[];
  /** The audit files' events that bear on the day, in time order, without erased users'. */
  readonly events: readonly AuditEvent[];
  /** The day's session ids that found a user, as `FEED PSEUDONYM`. */
  readonly joined: ReadonlySet<string>;
  /** Whether the join took a name or an erased user's line out of a stored fragment. */
  readonly hasCleaned: boolean;
}

/** The key of a fragment that the lake no longer has whole. */
export interface MissingFragment {
  readonly missing: string;
}

async function download(
  fragments: readonly Fragment[],
  { folder }: Workspace,
  { lake }: Services,
): Promise<Map<string, string> | MissingFragment> {
  const keys = [...new Set(fragments.map(({ key }) => key))];
  const paths = await inBatches(keys, async (key) => [key, (await lake.download(key, folder)) ?? ''] as const);
  const [missing] = paths.find(([, path]) => path === '' || faultOfFile(path)) ?? [];
  return missing === undefined ? new Map(paths) : { missing };
}

/** Reads the audit files' fragments of a plan, and prepares the join to their logins. */
export async function fetchLogins(
  { audit, erasures: planned }: DayPlan,
  workspace: Workspace,
  services: Services,
): Promise<{ readonly join: LoginJoin; readonly events: AuditEvent[] } | MissingFragment> {
  const paths = await download(audit, workspace, services);
  if ('missing' in paths) return paths;
  // A sweep moves an erased login from its fragment to the tombstones, so reading those last cannot miss it in both.
  const erasures = audit.length > 0 ? await readErasures(services.lake) : planned;
  const events = await readAuditEvents(workspace, [...paths.values()]);
  return {
    join: new LoginJoin(loginsOf(events, erasures), services),
    events: events.filter((event) => !isErasedEvent(event, erasures)),
  };
}

/**
 * Makes each of a plan's fragments a local file that is scrubbed by today's rules, has users in place of their session
 * ids, and holds no erased or excluded lines.
 */
export async function fetchFragments(
  plan: DayPlan,
  workspace: Workspace,
  services: Services,
): Promise<FetchedFragments | MissingFragment> {
  const paths = await download([...plan.own, ...plan.neighbours], workspace, services);
  if ('missing' in paths) return paths;
  const logins = await fetchLogins(plan, workspace, services);
  if ('missing' in logins) return logins;
  const joined = new Set<string>();
  let hasCleaned = false;
  // A stored fragment may still hold erased rows: only its own day's writer may rewrite it, and that may be yet to come.
  for (const [key, stored] of paths) {
    const own = plan.own.some((fragment) => fragment.key === key);
    const scrubbed = await rescrubbed({ key, path: stored, own }, workspace, services);
    const unerased = (await erasedCopy(workspace, scrubbed, plan.erasedVisitors)) ?? scrubbed;
    const { joined: path, cleaned, found } = await logins.join.of(unerased, workspace);
    if (own) for (const session of found) joined.add(session);
    if (own && cleaned) {
      await services.lake.upload(key, cleaned);
      hasCleaned = true;
    }
    paths.set(key, (await excludedCopy(workspace, path, services)) ?? path);
  }
  const pathsOf = (fragments: readonly Fragment[]): string[] => fragments.flatMap(({ key }) => paths.get(key) ?? []);
  // A day may have an audit file and no access log.
  const own =
    plan.own.length > 0
      ? pathsOf(plan.own)
      : [await workspace.toParquet(fragmentColumns, noRows(fragmentColumns), 'fragment')];
  return { own, neighbours: pathsOf(plan.neighbours), events: logins.events, joined, hasCleaned };
}
