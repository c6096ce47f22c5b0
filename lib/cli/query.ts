import { UsageError } from '../base/errors.js';
import { views } from '../views/views.js';
import type { LakeOptions } from './options.js';
import { type OutputFormat, printResult } from './output.js';
import { withReader } from './reader.js';

export interface QueryOptions extends LakeOptions {
  readonly format: OutputFormat;
}

export async function queryCommand(sql: string, options: QueryOptions): Promise<number> {
  if (sql.trim() === '') throw new UsageError('The query is empty. Try: carrel query "SELECT * FROM database_usage"');
  await withReader({ ...options, views: views.map(({ name }) => name) }, async ({ engine }) =>
    printResult(await engine.query(sql), options.format),
  );
  return 0;
}
