import { chosenDatabase } from '../analysis/chosen-subject.js';
import { alertReasons, type Complaint, signedInBots, suspects } from '../analysis/investigation.js';
import { Calendar } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import { momentOf } from '../base/moments.js';
import { catalogWith } from '../catalog/built-in.js';
import type { FileOptions } from '../reference/sheets/grids.js';
import type { Backend, QueryableLake } from './backend.js';
import { findFiles } from './log-files.js';
import type { Warn } from './options.js';
import { namesOf } from './visitor-names.js';

/** `sheet` and `encoding` apply to the file of `users`. */
export interface InvestigateOptions extends FileOptions {
  /** A database, a product or a loaded package. Left out, it is all of them. */
  readonly database?: string;
  /** The first moment, such as `2024-03-12 09:15`. It is in the lake's zone unless it has an offset. */
  readonly from: string;
  /** The last moment. A day alone stands for its end. */
  readonly to: string;
  /** Only visitors who were served this item or DOI. */
  readonly item?: string;
  /** The path of a list of user names, of an audit file or of a folder of those, by which to name the visitors. Nothing of it is stored. */
  readonly users?: string;
}

/** A visitor who was served full text, whose account sent lines with a bot's agent, or who has a row in `account_alerts`. */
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
  /** What `account_alerts` has against the visitor on these days, in all databases. */
  readonly reasons: string | null;
}

export interface Investigation {
  /** As the lake spells it, or `All databases`. */
  readonly database: string;
  readonly from: Date;
  readonly to: Date;
  /** The lake's zone. */
  readonly timezone: string;
  /** The most downloads first. Without `database`, those who have `reasons` come before the rest. */
  readonly visitors: readonly InvestigatedVisitor[];
}

async function complaintOf(options: InvestigateOptions, lake: QueryableLake, warn: Warn): Promise<Complaint> {
  const calendar = new Calendar(lake.config.timezone);
  const [from, to] = [momentOf('--from', options.from, calendar), momentOf('--to', options.to, calendar)];
  if (from > to) throw new UsageError(`--from ${options.from} is after --to ${options.to}.`);
  const days = { from: calendar.spanAt(from).day, to: calendar.spanAt(to).day };
  const item = options.item?.trim().replace(/^(?:doi:|https?:\/\/(?:dx\.)?doi\.org\/)/i, '');
  const chosen =
    options.database === undefined
      ? { database: 'All databases' }
      : await chosenDatabase(options.database, days, lake, warn);
  return { ...chosen, from, to, days, item };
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
  // A wrong path is refused before any query is paid for.
  if (users !== undefined) findFiles([users], []);
  return backend.read(
    async (lake) => {
      const { engine, config } = lake;
      const complaint = await complaintOf(options, lake, backend.surroundings.warn);
      const served = new Map((await suspects(engine, complaint)).map((suspect) => [suspect.visitor, suspect]));
      const bots = await signedInBots(engine, catalogWith(config.catalog), complaint);
      const reasons = await alertReasons(engine, complaint.days);
      const found = [...served.keys(), ...bots.keys()];
      const flagged = [...found.filter((visitor) => reasons.has(visitor)), ...(complaint.item ? [] : reasons.keys())];
      const visitors = new Set(complaint.members ? found : [...flagged, ...found]);
      const calendar = new Calendar(
        config.feeds.find(({ profile }) => profile === 'proxy')?.logTimezone ?? config.timezone,
      );
      const names =
        users === undefined
          ? undefined
          : await namesOf(users, options, { ...complaint, visitors, calendar, key: await lake.key() });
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
          reasons: reasons.get(visitor) ?? null,
        })),
      };
    },
    ['account_alerts'],
  );
}
