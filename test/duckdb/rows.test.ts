import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { BATCH_ROWS } from '../../lib/duckdb/cells.js';
import { Duck } from '../../lib/duckdb/duck.js';
import { readBatches } from '../../lib/duckdb/row-reader.js';
import { folderWith } from '../support/folders.js';

const textsOf = (...units) =>
  fc.sample(
    fc.oneof(
      fc.constant(null),
      ...[20, 700].map((maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength, size: 'max' })),
    ),
    { seed: 1, numRuns: BATCH_ROWS * 2 },
  );

it.each([
  ['ASCII', textsOf('a', 'b', ' ', '\0')],
  ['other alphabets', textsOf('a', 'é', '中', '😀')],
  ['halves of characters', textsOf('a', '\ud83d', '\ude00')],
])('carries texts of any length in %s to DuckDB and back', async (_, texts) => {
  const duck = await Duck.open(folderWith(), 256);
  onTestFinished(() => duck.close());
  await duck.inWorkspace(async (workspace) => {
    const rows = workspace.rows({ text: 'text' });
    for (const text of texts) {
      rows.row.text.set(text);
      rows.endRow();
    }
    rows.close();
    const sql = `SELECT text FROM ${rows.sql}`;
    const expected = texts.map((text) => text?.toWellFormed() ?? null);
    expect((await workspace.connection.runAndReadAll(sql)).getRows().flat()).toEqual(expected);

    const read = [];
    await readBatches(workspace.connection, sql, (batch) => {
      const column = batch.texts('text');
      for (let row = 0; row < batch.rows; row++) read.push(column.text(row));
    });
    expect(read).toEqual(expected.map((text) => text ?? ''));
  });
});

it('writes each kind of column by its name, and leaves NULL in a cell that is not set', async () => {
  const duck = await Duck.open(folderWith(), 256);
  onTestFinished(() => duck.close());
  await duck.inWorkspace(async (workspace) => {
    const values = {
      text: 'a',
      label: 'b',
      list: ['c', 'd'],
      boolean: false,
      integer: -1,
      bigint: 2 ** 40,
      double: 0.1,
    };
    const rows = workspace.rows(Object.fromEntries(Object.keys(values).map((kind) => [kind, kind])));
    for (const [name, value] of Object.entries(values).reverse()) rows.row[name].set(value);
    rows.endRow();
    rows.row.list.set([]);
    rows.endRow();
    rows.endRow();
    rows.close();
    const nulls = Object.fromEntries(Object.keys(values).map((name) => [name, null]));
    expect((await workspace.connection.runAndReadAll(`FROM ${rows.sql}`)).getRowObjectsJS()).toEqual([
      { ...values, bigint: 2n ** 40n },
      { ...nulls, list: [] },
      nulls,
    ]);
    await expect(readBatches(workspace.connection, `FROM ${rows.sql}`, (batch) => batch.texts('txet'))).rejects.toThrow(
      'no column txet',
    );
  });
});

it('joins rows by position without copying them, whichever columns a query reads', async () => {
  const duck = await Duck.open(folderWith(), 256);
  onTestFinished(() => duck.close());
  await duck.inWorkspace(async (workspace) => {
    const [left, right] = ['abc', 'xyz'].map((names) => {
      const rows = workspace.rows(Object.fromEntries([...names].map((name) => [name, 'text'])));
      for (const name of names) rows.row[name].set(name.toUpperCase());
      rows.endRow();
      rows.close();
      return rows.sql;
    });
    const read = async (sql) => (await workspace.connection.runAndReadAll(sql)).getRows();
    const sql = `SELECT c, a, y FROM ${left} POSITIONAL JOIN ${right} WHERE z IS NOT NULL`;
    expect(await read(sql)).toEqual([['C', 'A', 'Y']]);
    expect(await read(`SELECT count(*) FROM ${left}`)).toEqual([[1n]]);
    expect((await read(`EXPLAIN (FORMAT json) ${sql}`)).join()).toContain('POSITIONAL_SCAN');
  });
});
