import { expect, it } from 'vitest';
import { viewsNeededBy } from '../../lib/views/needed.js';
import { views } from '../../lib/views/views.js';

it('a query needs the views that it names in any letter case, and those that they read', () => {
  expect(viewsNeededBy('FROM requests')).toEqual([]);
  expect(viewsNeededBy('FROM "Cost_Per_Use"')).toEqual(expect.arrayContaining(['cost_per_use', 'bulk_downloads']));
});

it.each(['SHOW TABLES', 'FROM information_schema.columns', 'FROM duckdb_views()'])('%s needs every view', (sql) => {
  expect(viewsNeededBy(sql)).toHaveLength(views.length);
});
