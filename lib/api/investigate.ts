import { chosenDatabase } from '../analysis/chosen-subject.js';
import { type Complaint, signedInBots, suspects } from '../analysis/investigation.js';
import { Calendar } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import { momentOf } from '../base/moments.js';
import { catalogWith } from '../catalog/built-in.js';
import { formerPseudonymsOf } from '../lake/former-pseudonyms.js';
import type { LakeKey } from '../lake/key.js';
import { pseudonymsOf } from '../lake/pseudonyms.js';
import { checkIsFile, SEPARATORS } from '../reference/sheets/csv.js';
import { type FileOptions, gridsOf } from '../reference/sheets/grids.js';
import type { Backend, QueryableLake } from './backend.js';
import type { Warn } from './options.js';

/** `sheet` and `encoding` apply to the file of `users`. */
export interface InvestigateOptions extends FileOptions {
  /** A database, a product or a loaded package. */
  readonly database: string;
  /** The first moment, such as `2024-03-12 09:15`. It is in the lake's zone unless it has an offset. */
  readonly from: string;
  /** The last moment. A day alone stands for its end. */
  readonly to: string;
  /** Only visitors who were served this item or DOI. */
  readonly item?: string;
  /** The path of a list of user names, by which to name the visitors. Nothing of it is stored. */
  readonly users?: string;
}

/** A visitor who was served full text, or whose account sent lines with a bot's agent. */
export interface InvestigatedVisitor {
  /** The name, if the list of `users` has it. */
  readonly user: string | null;
  readonly visitor: string;
  readonly visitor_kind: string;
  readonly downloads: number;
  readonly items: number;
  readonly views: number;
  readonly per_minute: number;
  readonly busiest_minute: number;
  /** The first download, or view if there is none, in UTC. `last` is its counterpart. */
  readonly first: string | null;
  readonly last: string | null;
  readonly bot_lines: number;
}

export interface Investigation {
  /** As the lake spells it. */
  readonly database: string;
  readonly from: Date;
  readonly to: Date;
  /** The lake's zone. */
  readonly timezone: string;
  /** The most downloads first. */
  readonly visitors: readonly InvestigatedVisitor[];
}

/** Every cell is tried as a name, so a bare list and a patron file both serve. Only a visitor's own name can match. */
async function namesOf(
  visitors: ReadonlySet<string>,
  path: string,
  options: FileOptions,
  key: LakeKey,
): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  const tryName = (cell: string): void => {
    // A pseudonym that several names once shared stays unnamed, as a guess could accuse the wrong reader.
    for (const visitor of [...pseudonymsOf(cell, key), ...formerPseudonymsOf(cell, key).own])
      if (visitors.has(visitor) && !names.has(visitor)) names.set(visitor, cell);
  };
  for (const grid of await gridsOf(path, options, [SEPARATORS]))
    for await (const { cells } of grid.rows()) cells.filter(Boolean).forEach(tryName);
  return names;
}

async function complaintOf(options: InvestigateOptions, lake: QueryableLake, warn: Warn): Promise<Complaint> {
  const calendar = new Calendar(lake.config.timezone);
  const [from, to] = [momentOf('--from', options.from, calendar), momentOf('--to', options.to, calendar)];
  if (from > to) throw new UsageError(`--from ${options.from} is after --to ${options.to}.`);
  const days = { from: calendar.spanAt(from).day, to: calendar.spanAt(to).day };
  const item = options.item?.trim().replace(/^(?:doi:|https?:\/\/(?:dx\.)?doi\.org\/)/i, '');
  return { ...(await chosenDatabase(options.database, days, lake, warn)), from, to, days, item };
}

const NOTHING_SERVED = {
  visitor_kind: 'user',
  downloads: 0,
  items: 0,
  views: 0,
  per_minute: 0,
  busiest_minute: 0,
  first: null,
  last: null,
};

export async function investigate(backend: Backend, options: InvestigateOptions): Promise<Investigation> {
  const { users } = options;
  if (users !== undefined) checkIsFile(users);
  return backend.read(async (lake) => {
    const { engine, config } = lake;
    const complaint = await complaintOf(options, lake, backend.surroundings.warn);
    const served = new Map((await suspects(engine, complaint)).map((suspect) => [suspect.visitor, suspect]));
    const bots = await signedInBots(engine, catalogWith(config.catalog), complaint);
    const visitors = new Set([...served.keys(), ...bots.keys()]);
    const names = users === undefined ? undefined : await namesOf(visitors, users, options, await lake.key());
    return {
      database: complaint.database,
      from: new Date(complaint.from),
      to: new Date(complaint.to),
      timezone: config.timezone,
      visitors: [...visitors].map((visitor) => ({
        user: names?.get(visitor) ?? null,
        visitor,
        ...(served.get(visitor) ?? NOTHING_SERVED),
        bot_lines: bots.get(visitor) ?? 0,
      })),
    };
  });
}
