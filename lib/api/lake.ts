import type { Holdings } from '../analysis/access/holdings.js';
import type { QueryResult, Value } from '../base/values.js';
import type { IngestOptions, RebuildOptions } from './backend.js';
import type { Discoveries, DiscoverOptions } from './discover.js';
import type { CheckListener, CheckResult } from './doctor/doctor.js';
import type { ExplainOptions, Explanation } from './explain.js';
import type { ExportedSession, ExportSessionsOptions } from './export/sessions.js';
import type { ExportViewsOptions } from './export/views.js';
import type { ForgetOptions, ForgetResult } from './forget.js';
import type { InvestigateOptions, Investigation } from './investigate.js';
import type { Loaded, LoadOptions, ReferenceKind } from './load/load.js';
import type { QueryOptions } from './query.js';
import type { ReportOptions } from './report.js';
import type { ResolveOptions, ResolveResult } from './resolve.js';
import type { IngestResult, PageLinks, RebuildResult, RetryResult } from './results.js';
import type { LakeStatus } from './status.js';
import type { SushiOptions, SushiResult } from './sushi.js';

/**
 * A lake, local or deployed. Each method does what the command of its name does, and prints nothing. A fault that the
 * caller can mend is thrown as a `CarrelError`.
 */
export interface Lake {
  /** Reads log files and folders. A bad file does not throw: it is in the result as `failed`, and the others go on. */
  ingest(paths: string | readonly string[], options?: IngestOptions): Promise<IngestResult>;
  /** Reads the failed files again, and hands a stack's dead letters back to their queues. */
  retry(): Promise<RetryResult>;
  /** Applies today's catalogue and rules to stored days. */
  rebuild(options?: RebuildOptions): Promise<RebuildResult>;
  /** Loads a reference table from a file. Title lists and COUNTER reports may come in several. */
  load<Kind extends ReferenceKind>(
    kind: Kind,
    path: string | readonly string[],
    options?: LoadOptions,
  ): Promise<Loaded<Kind>>;
  /** Looks up at Crossref the items that were used or denied. If Crossref fails, it stores what it has and throws. */
  resolve(options: ResolveOptions): Promise<ResolveResult>;
  /** Fetches the COUNTER reports that are missing, from the vendors of a YAML file. A vendor's failure is in the result. */
  sushi(path: string, options?: SushiOptions): Promise<SushiResult>;
  /** Erases a user's lines, a file, or old days, for good. */
  forget(options: ForgetOptions): Promise<ForgetResult>;
  status(): Promise<LakeStatus>;
  /** Every row of a query, as an object. Nothing checks that the rows are of the type `Row`. */
  query<Row = Record<string, Value>>(sql: string, options?: QueryOptions): Promise<Row[]>;
  /** Hands a query's rows to `consume` in pages, which can be read until it returns. For large results. */
  streamQuery<Result>(
    sql: string,
    consume: (result: QueryResult) => Promise<Result>,
    options?: QueryOptions,
  ): Promise<Result>;
  /** The report, as the text of one HTML file. */
  report(options?: ReportOptions): Promise<string>;
  /** The dashboard of the whole lake, as the text of one HTML file. */
  dashboard(): Promise<string>;
  /** Links that expire, to the dashboard and the report that a stack's refresh has written. */
  pageLinks(): Promise<PageLinks>;
  /** Ranks the visitors behind a vendor's complaint. */
  investigate(options: InvestigateOptions): Promise<Investigation>;
  /** Finds the traffic that the catalogue does not name. */
  discover(options?: DiscoverOptions): Promise<Discoveries>;
  /** Shows how each URL would be unwrapped, scrubbed and tagged. */
  explain(urls: string | readonly string[], options?: ExplainOptions): Promise<Explanation[]>;
  /** All that the lake holds on one person. */
  exportUser(name: string): Promise<Holdings>;
  /** Writes the views to a workbook, or to a folder of CSV files, and returns their names. */
  exportViews(out: string, options?: ExportViewsOptions): Promise<string[]>;
  /** Hands the sessions to `consume` in pages, which can be read until it returns. */
  exportSessions<Result>(
    consume: (pages: AsyncIterable<readonly ExportedSession[]>) => Promise<Result>,
    options?: ExportSessionsOptions,
  ): Promise<Result>;
  /** Checks the lake, and a stack's resources, without adding data. */
  doctor(onResult?: CheckListener): Promise<CheckResult[]>;
  /** Waits for the calls that are under way. Any later one throws `UsageError`. */
  close(): Promise<void>;
}
