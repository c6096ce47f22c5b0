import {
  AthenaClient,
  GetQueryExecutionCommand,
  GetQueryResultsCommand,
  InvalidRequestException,
  StartQueryExecutionCommand,
  StopQueryExecutionCommand,
} from '@aws-sdk/client-athena';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, describe, expect, it } from 'vitest';
import { AthenaEngine } from '../../lib/aws/athena.js';
import { QueryError } from '../../lib/base/errors.js';
import { allRows } from '../../lib/query/engine.js';

const athena = mockClient(AthenaClient);
const engine = new AthenaEngine(new AthenaClient(), { workgroup: 'group', database: 'carrel' });
const inputs = (command) => athena.commandCalls(command).map(({ args }) => args[0].input);

function execution(State, { StatementType = 'DML', StateChangeReason = undefined } = {}) {
  return { QueryExecution: { StatementType, Status: { State, StateChangeReason } } };
}

function page(columns, rows, NextToken = undefined) {
  return {
    NextToken,
    ResultSet: {
      ResultSetMetadata: { ColumnInfo: Object.entries(columns).map(([Name, Type]) => ({ Name, Type })) },
      Rows: rows.map((row) => ({ Data: row.map((VarCharValue) => ({ VarCharValue })) })),
    },
  };
}

beforeEach(() => {
  athena.reset();
  athena.on(StartQueryExecutionCommand).resolves({ QueryExecutionId: 'q' });
  athena.on(GetQueryExecutionCommand).resolves(execution('SUCCEEDED'));
  athena.on(StopQueryExecutionCommand).resolves({});
});

describe('results', () => {
  it('come typed, from the workgroup and database, once the query has finished', async () => {
    athena
      .on(GetQueryExecutionCommand)
      .resolvesOnce(execution('QUEUED'))
      .resolvesOnce(execution('RUNNING'))
      .resolves(execution('SUCCEEDED'));
    const rows = [
      ['name', 'n'],
      ['', '3'],
      [undefined, undefined],
    ];
    athena.on(GetQueryResultsCommand).resolves(page({ name: 'varchar', n: 'bigint' }, rows));
    expect(await allRows(engine, 'SELECT 1')).toEqual([
      { name: '', n: 3 },
      { name: null, n: null },
    ]);
    expect(inputs(StartQueryExecutionCommand)).toMatchObject([
      { QueryString: 'SELECT 1', WorkGroup: 'group', QueryExecutionContext: { Database: 'carrel' } },
    ]);
  });

  it('lose one header row, and no row that only looks like it', async () => {
    athena
      .on(GetQueryResultsCommand)
      .callsFake(({ NextToken }) =>
        NextToken ? page({ a: 'varchar' }, [['a'], ['b']]) : page({ a: 'varchar' }, [['a'], ['a']], 'next'),
      );
    expect(await allRows(engine, 'SELECT a')).toEqual([{ a: 'a' }, { a: 'a' }, { a: 'b' }]);
  });

  it('keep the first row of a statement that has no header', async () => {
    athena.on(GetQueryExecutionCommand).resolves(execution('SUCCEEDED', { StatementType: 'UTILITY' }));
    athena.on(GetQueryResultsCommand).resolves(page({ tab_name: 'string' }, [['requests']]));
    expect(await allRows(engine, 'SHOW TABLES')).toEqual([{ tab_name: 'requests' }]);
  });

  it('name their columns when they are empty', async () => {
    athena.on(GetQueryResultsCommand).resolves(page({ a: 'varchar' }, [['a']]));
    expect((await engine.query('SELECT a')).columns).toEqual(['a']);
    expect(await allRows(engine, 'SELECT a')).toEqual([]);
  });

  it('keep both of two columns with one name', async () => {
    const twice = page({ a: 'varchar' }, [
      ['a', 'a'],
      ['x', 'y'],
    ]);
    twice.ResultSet.ResultSetMetadata.ColumnInfo.push({ Name: 'a', Type: 'varchar' });
    athena.on(GetQueryResultsCommand).resolves(twice);
    expect(await allRows(engine, 'SELECT a, a')).toEqual([{ a: 'x', 'a:1': 'y' }]);
  });

  it('are fetched only as they are read', async () => {
    athena.on(GetQueryResultsCommand).resolves(page({ a: 'varchar' }, [['a'], ['1']], 'more'));
    for await (const _ of (await engine.query('SELECT a')).pages) break;
    expect(inputs(GetQueryResultsCommand)).toHaveLength(1);
  });
});

describe('a refusal', () => {
  it("at the start carries Athena's message", async () => {
    athena
      .on(StartQueryExecutionCommand)
      .rejects(new InvalidRequestException({ message: 'line 1:1: no', $metadata: {} }));
    await expect(engine.query('SELEC')).rejects.toEqual(new QueryError('line 1:1: no'));
  });

  it.each([
    ['FAILED', 'COLUMN_NOT_FOUND: x', 'COLUMN_NOT_FOUND: x'],
    ['CANCELLED', 'Query cancelled by user', 'Athena cancelled the query'],
    ['CANCELLED', 'Bytes scanned limit was exceeded', 'raise scanLimit'],
  ])('as %s with "%s" is explained', async (state, StateChangeReason, expected) => {
    athena.on(GetQueryExecutionCommand).resolves(execution(state, { StateChangeReason }));
    const query = engine.query('SELECT x');
    await expect(query).rejects.toThrow(QueryError);
    await expect(query).rejects.toThrow(expected);
  });
});

describe('cancelling', () => {
  function abortDuring(command, answer) {
    const controller = new AbortController();
    athena.on(command).callsFake(() => {
      controller.abort();
      return answer;
    });
    return controller.signal;
  }

  it.each([
    ['is being started', StartQueryExecutionCommand, { QueryExecutionId: 'q' }],
    ['runs', GetQueryExecutionCommand, execution('RUNNING')],
  ])('stops a query that %s', async (_, command, answer) => {
    await expect(engine.query('SELECT 1', abortDuring(command, answer))).rejects.toThrow('was cancelled');
    expect(inputs(StopQueryExecutionCommand)).toEqual([{ QueryExecutionId: 'q' }]);
  });

  it('starts nothing if it came first', async () => {
    await expect(engine.query('SELECT 1', AbortSignal.abort())).rejects.toThrow('was cancelled');
    expect(athena.calls()).toEqual([]);
  });

  it('says so when the query could not be stopped', async () => {
    athena.on(StopQueryExecutionCommand).rejects(new Error('offline'));
    const signal = abortDuring(GetQueryExecutionCommand, execution('RUNNING'));
    await expect(engine.query('SELECT 1', signal)).rejects.toThrow('Query q may still be running: offline');
  });

  it('fails between pages, so that a part never passes for the whole', async () => {
    const signal = abortDuring(GetQueryResultsCommand, page({ a: 'varchar' }, [['a'], ['1']], 'more'));
    const pages = (await engine.query('SELECT a', signal)).pages[Symbol.asyncIterator]();
    await pages.next();
    await expect(pages.next()).rejects.toThrow('was cancelled');
  });

  it('happens too when the query can no longer be watched', async () => {
    athena.on(GetQueryExecutionCommand).rejects(new Error('offline'));
    await expect(engine.query('SELECT 1')).rejects.toThrow('offline');
    expect(inputs(StopQueryExecutionCommand)).toHaveLength(1);
  });
});
