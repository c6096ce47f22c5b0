import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AthenaClient,
  GetQueryExecutionCommand,
  GetQueryResultsCommand,
  type GetQueryResultsOutput,
  InvalidRequestException,
  type QueryExecution,
  type Row,
  StartQueryExecutionCommand,
  StopQueryExecutionCommand,
} from '@aws-sdk/client-athena';
import { messageOf, QueryError } from '../base/errors.js';
import type { QueryResult, Value } from '../base/values.js';
import { athenaValue } from './athena-values.js';

const PAGE_ROWS = 1000;
const FIRST_POLL_MS = 100;
const LONGEST_POLL_MS = 2000;

export interface AthenaTarget {
  readonly workgroup: string;
  readonly database: string;
}

function cancelled(): QueryError {
  return new QueryError('The query was cancelled.');
}

function failure({ Status: status }: QueryExecution): QueryError {
  const reason = status?.StateChangeReason ?? status?.AthenaError?.ErrorMessage ?? 'no reason was given';
  if (/bytes scanned limit/i.test(reason)) {
    return new QueryError(
      "Athena stopped the query at the workgroup's scan limit. Filter on day or month, or raise scanLimit and deploy again.",
    );
  }
  return new QueryError(status?.State === 'CANCELLED' ? `Athena cancelled the query: ${reason}` : reason);
}

/** The result of a SELECT starts with its column names. That of a SHOW or a DESCRIBE does not. */
function isHeader(row: Row | undefined, columns: readonly string[], execution: QueryExecution): boolean {
  return execution.StatementType === 'DML' && columns.every((name, index) => row?.Data?.[index]?.VarCharValue === name);
}

/** Numbers a repeated name as DuckDB does, so that no column is lost when rows become objects. */
function distinctNames(names: readonly string[]): string[] {
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name}:${earlier}`;
  });
}

/** Runs queries on a stack's tables, through Athena. */
export class AthenaEngine {
  readonly dialect = 'athena';

  constructor(
    private readonly client: AthenaClient,
    private readonly target: AthenaTarget,
  ) {}

  async query(sql: string, signal?: AbortSignal): Promise<QueryResult> {
    if (signal?.aborted) throw cancelled();
    const id = await this.start(sql);
    const execution = await this.finish(id, signal);
    if (execution.Status?.State !== 'SUCCEEDED') throw failure(execution);

    const first = await this.page(id, undefined, signal);
    const described = first.ResultSet?.ResultSetMetadata?.ColumnInfo ?? [];
    const columns = described.map(({ Name }) => Name ?? '');
    const types = described.map(({ Type }) => Type ?? 'varchar');
    const skip = isHeader(first.ResultSet?.Rows?.[0], columns, execution) ? 1 : 0;
    return { columns: distinctNames(columns), pages: this.pages(id, first, skip, types, signal) };
  }

  async close(): Promise<void> {
    this.client.destroy();
  }

  /** Starts a query and returns its id. This call is never aborted, because without the id the query could not be stopped. */
  private async start(sql: string): Promise<string> {
    try {
      const { QueryExecutionId } = await this.client.send(
        new StartQueryExecutionCommand({
          QueryString: sql,
          WorkGroup: this.target.workgroup,
          QueryExecutionContext: { Catalog: 'AwsDataCatalog', Database: this.target.database },
        }),
      );
      return QueryExecutionId as string;
    } catch (error) {
      throw error instanceof InvalidRequestException ? new QueryError(error.message) : error;
    }
  }

  private async finish(QueryExecutionId: string, signal?: AbortSignal): Promise<QueryExecution> {
    try {
      for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 1.5, LONGEST_POLL_MS)) {
        await sleep(pause, undefined, { signal });
        const poll = new GetQueryExecutionCommand({ QueryExecutionId });
        const { QueryExecution: execution = {} } = await this.client.send(poll, { abortSignal: signal });
        if (execution.Status?.State !== 'QUEUED' && execution.Status?.State !== 'RUNNING') return execution;
      }
    } catch (error) {
      // A query that nobody waits for still runs, and is still billed.
      const refusal = await this.client.send(new StopQueryExecutionCommand({ QueryExecutionId })).then(
        () => undefined,
        (cause: unknown) => messageOf(cause),
      );
      if (!signal?.aborted) throw error;
      if (refusal === undefined) throw cancelled();
      throw new QueryError(
        `Query ${QueryExecutionId} may still be running: ${refusal}. Stop it in the Athena console.`,
      );
    }
  }

  private async page(id: string, NextToken: string | undefined, signal?: AbortSignal): Promise<GetQueryResultsOutput> {
    if (signal?.aborted) throw cancelled();
    try {
      const command = new GetQueryResultsCommand({ QueryExecutionId: id, NextToken, MaxResults: PAGE_ROWS });
      return await this.client.send(command, { abortSignal: signal });
    } catch (error) {
      throw signal?.aborted ? cancelled() : error;
    }
  }

  private async *pages(
    id: string,
    first: GetQueryResultsOutput,
    skip: number,
    types: readonly string[],
    signal?: AbortSignal,
  ): AsyncGenerator<Value[][]> {
    for (let page = first; ; page = await this.page(id, page.NextToken, signal)) {
      const rows = (page.ResultSet?.Rows ?? []).slice(page === first ? skip : 0);
      if (rows.length > 0) {
        yield rows.map(({ Data }) => types.map((type, index) => athenaValue(Data?.[index]?.VarCharValue, type)));
      }
      if (!page.NextToken) return;
    }
  }
}
