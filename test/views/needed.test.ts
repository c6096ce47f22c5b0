import { expect, it } from 'vitest';
import { viewsNeededBy } from '../../lib/views/needed.js';
import { defaultViewSettings } from '../../lib/views/settings.js';
import { viewSql } from '../../lib/views/sql.js';
import { views } from '../../lib/views/views.js';

it('a query needs the views that it names in any letter case', () => {
  expect(viewsNeededBy('FROM requests')).toEqual([]);
  expect(viewsNeededBy('FROM "Cost_Per_Use"')).toEqual(['cost_per_use']);
});

it.each(views)('$name reads no other view', ({ name }) => {
  const sources = viewSql(name, defaultViewSettings).match(/\b(?:FROM|JOIN)\s+\w+/g);
  expect(viewsNeededBy(sources.join())).toEqual([]);
});

it.each(['SHOW TABLES', 'FROM information_schema.columns', 'FROM duckdb_views()'])('%s needs every view', (sql) => {
  expect(viewsNeededBy(sql)).toHaveLength(views.length);
});
