import type { Period } from '../../base/calendar.js';
import type { QueryEngine } from '../../query/engine.js';
import { joined } from '../../query/sql.js';
import { inPeriod, literal } from '../../views/sql-text.js';
import type { Backend } from '../backend.js';
import { checkedPeriod, chosenFeed } from '../checks.js';

export interface ExportSessionsOptions extends Period {
  readonly feed?: string;
}

/** A session that has a served request. */
export interface ExportedSession {
  /** The ids of its items. */
  readonly arks: readonly string[];
  /** The visitor's pseudonym. */
  readonly ip_hash: string;
  /** In Unix seconds, as is `timestamp_end`. */
  readonly timestamp_start: number;
  readonly timestamp_end: number;
}

type Row = readonly [items: string | null, visitor: string, started: string, ended: string];

// Athena's own spelling of a list cannot tell an id that holds a comma from two ids. No id holds a line end.
const SEPARATOR = '\n';

const secondsOf = (time: string): number => Math.floor(Date.parse(time) / 1000);

function sessionOf([items, visitor, started, ended]: Row): ExportedSession {
  const arks = items ? items.split(SEPARATOR) : [];
  return { arks, ip_hash: visitor, timestamp_start: secondsOf(started), timestamp_end: secondsOf(ended) };
}

async function* pagesOf(engine: QueryEngine, condition: string): AsyncGenerator<ExportedSession[]> {
  const { pages } = await engine.query(`SELECT ${joined(engine, 'items', SEPARATOR)}, visitor, started, ended
    FROM sessions WHERE served > 0 AND ${condition} ORDER BY started, session_id`);
  for await (const page of pages) yield (page as readonly Row[]).map(sessionOf);
}

export async function exportSessions<Result>(
  backend: Backend,
  consume: (pages: AsyncIterable<readonly ExportedSession[]>) => Promise<Result>,
  options: ExportSessionsOptions,
): Promise<Result> {
  const { feed } = options;
  const period = checkedPeriod(options);
  return backend.read(({ engine, config }) => {
    const feeds = config.feeds.map(({ name }) => name);
    const ofFeed = feed === undefined ? '' : ` AND feed = ${literal(chosenFeed(feeds, feed))}`;
    return consume(pagesOf(engine, inPeriod(period) + ofFeed));
  });
}
