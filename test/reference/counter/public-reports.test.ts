import { existsSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { Duck } from '../../../lib/duckdb/duck.js';
import { folderReferences } from '../../../lib/lake/reference-store.js';
import { storeReports } from '../../../lib/reference/counter/store-reports.js';
import { FolderStore } from '../../../lib/store/folder-store.js';
import { folderWith } from '../../support/folders.js';

const FOLDER = '../shared/counter';
const totals = existsSync(FOLDER) ? JSON.parse(readFileSync(`${FOLDER}/totals.json`, 'utf8')) : { absent: {} };

const REFUSED = {
  'celus/invalid-customer.json': 'exception 1030',
  'celus-nigiri/naked_errors.json': 'exception 1011',
  'celus-nigiri/naked_error_lowercase.json': 'exception 1001',
  'celus-nigiri/stringified_error.json': 'exception 2090',
  'celus-nigiri/severity-number.json': 'exception 3010',
  'pycounter/not_authorized.json': 'exception 2000',
  'celus-nibbler/TR-exclude_monthly_details.csv': 'no counts by month',
  'celus-nibbler/TR-wrong_months1.tsv': '"Jal-2022" is not a month',
};

it.skipIf(!existsSync(FOLDER))('gives each public report its totals, or refuses it with the cause', async () => {
  const [lake, duck] = [new FolderStore(folderWith()), await Duck.open(folderWith(), 200)];
  onTestFinished(() => duck.close());
  // Each file is given a database of its own, so that none replaces another.
  const store = (names) =>
    storeReports(
      folderReferences(lake, duck),
      undefined,
      names.map((name) => ({ path: `${FOLDER}/${name}`, database: `File ${name}` })),
    );
  const loadable = Object.keys(totals).filter((name) => !REFUSED[name]);
  await store(loadable);
  for (const [name, cause] of Object.entries(REFUSED)) await expect(store([name])).rejects.toThrow(cause);
  const sums = await duck.inWorkspace(({ connection }) =>
    connection.runAndReadAll(`SELECT substr(database_name, 6), metric, CAST(sum(count) AS INTEGER)
      FROM '${lake.root}/vendor_reports/data.parquet' GROUP BY 1, 2`),
  );
  const found = Object.fromEntries(loadable.map((name) => [name, {}]));
  for (const [name, metric, sum] of sums.getRowsJS()) found[String(name)][metric] = sum;
  expect(found).toEqual(Object.fromEntries(loadable.map((name) => [name, totals[name]])));
});
