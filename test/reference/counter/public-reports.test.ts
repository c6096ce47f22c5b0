import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { counterLake } from '../../support/counter.js';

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
  const { lake, rows } = await counterLake();
  const names = Object.keys(totals).filter((name) => !REFUSED[name]);
  for (const name of names) await lake.load('counter', `${FOLDER}/${name}`, { database: name });
  for (const [name, cause] of Object.entries(REFUSED))
    await expect(lake.load('counter', `${FOLDER}/${name}`)).rejects.toThrow(cause);
  const found = Object.fromEntries(Object.keys(totals).map((name) => [name, {}]));
  const sums = await rows(
    'SELECT database_name, metric, CAST(sum(count) AS INTEGER) FROM vendor_reports GROUP BY 1, 2',
  );
  for (const [name, metric, sum] of sums) found[name][metric] = sum;
  expect(found).toEqual({ ...totals, ...Object.fromEntries(Object.keys(REFUSED).map((name) => [name, {}])) });
});
