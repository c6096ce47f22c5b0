import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Scope } from '../../lib/analysis/scope.js';
import { openDuckEngine } from '../../lib/query/duckdb.js';
import { allRows } from '../../lib/query/engine.js';
import { defaultViewSettings } from '../../lib/views/settings.js';
import { views } from '../../lib/views/views.js';

const settings = { ...defaultViewSettings, bulkDownloads: 0 };
const marshInMarch = new Scope({ from: '2024-03-01', to: '2024-03-31', database: 'Marsh' }, settings);

// Only the first request is served, in March and at Marsh. Each is a session of its own.
const REQUESTS = `(VALUES
  ('a', DATE '2024-03-05', 'Marsh', true), ('b', DATE '2024-03-05', 'Tidal', true),
  ('c', DATE '2024-04-05', 'Marsh', true), ('d', DATE '2024-03-05', 'Marsh', false)
) AS given (id, day, database_name, is_served)`;
const USE = "id AS visitor, id AS session_id, id AS item_id, day, database_name, 'download' AS action";
const contents = {
  requests: `SELECT ${USE}, is_served AS served, 'user' AS visitor_kind FROM ${REQUESTS}`,
  sessions: `SELECT id AS session_id, day, CAST(is_served AS INTEGER) AS served FROM ${REQUESTS}`,
  interests: `SELECT ${USE} FROM ${REQUESTS} WHERE is_served`,
  tallies: `SELECT DISTINCT day, 'main' AS feed FROM ${REQUESTS}`,
  patrons: "SELECT 'b' AS visitor, 'status' AS attribute, 'staff' AS value",
  subscriptions: `SELECT name AS subscription, name AS database_name, 2024 AS year, true AS recognised
    FROM (VALUES ('Marsh'), ('Tidal')) AS given (name)`,
};

const folder = mkdtempSync(join(tmpdir(), 'carrel-scope-'));
const engine = await openDuckEngine(folder, { settings });

beforeAll(async () => {
  for (const [table, rows] of Object.entries(contents)) {
    await engine.query(`CREATE TABLE given_${table} AS SELECT * FROM ${table}`);
    await engine.query(`INSERT INTO given_${table} BY NAME ${rows}`);
    await engine.query(`CREATE OR REPLACE VIEW ${table} AS SELECT * FROM given_${table}`);
  }
});

afterAll(async () => {
  await engine.close();
  rmSync(folder, { recursive: true });
});

const valuesOf = async (sql) => (await allRows(engine, sql)).flatMap(Object.values).sort();

describe('a query that is restricted to a subject', () => {
  it.each([
    ['FROM', 'SELECT visitor FROM requests'],
    ['JOIN', 'SELECT r.visitor FROM (VALUES (1)) AS one (n) JOIN requests AS r ON n = 1'],
    ['a comma and quotes', 'select visitor from (VALUES (1)) AS one (n),\n"requests"'],
    ['a JOIN of sessions', 'SELECT session_id FROM (VALUES (1)) AS one (n) JOIN sessions ON n = 1'],
    ['interests', 'SELECT visitor FROM interests'],
    ['its own WITH', 'WITH own AS (SELECT visitor FROM requests) SELECT * FROM own'],
    ['a view', 'SELECT visitor FROM bulk_downloads'],
  ])("reads only the subject's rows through %s", async (_, sql) => {
    expect(await valuesOf(sql)).toEqual(expect.arrayContaining(['a', 'b', 'c']));
    expect(await valuesOf(marshInMarch.restrict(engine, sql))).toEqual(['a']);
  });

  it('is restricted to a patron group, in requests and in sessions', async () => {
    const staff = new Scope({ group: [{ attribute: 'status', value: 'staff' }] }, settings);
    const sql = 'SELECT r.visitor, s.session_id FROM sessions AS s CROSS JOIN requests AS r';
    expect(await valuesOf(staff.restrict(engine, sql))).toEqual(['b', 'b']);
  });

  it("reads only the period's tallies", async () => {
    expect(await valuesOf(marshInMarch.restrict(engine, 'SELECT day FROM tallies'))).toEqual(['2024-03-05']);
  });

  it('is restricted within each view that it reads', async () => {
    const sql = 'SELECT database_name, uses FROM cost_per_use';
    expect(await valuesOf(sql)).toEqual([1, 2, 'Marsh', 'Tidal']);
    const restricted = marshInMarch.restrict(engine, sql);
    expect(await valuesOf(restricted)).toEqual([0, 1, 'Marsh', 'Tidal']);
    expect(restricted).toMatch(/^cost_per_use AS /m);
  });

  it.each(views)('keeps the columns of $name', async ({ name, columns }) => {
    const result = await engine.query(`SELECT * FROM (${marshInMarch.view(engine, name)}) AS v`);
    expect(result.columns).toEqual(columns.map((column) => column.name));
  });
});
