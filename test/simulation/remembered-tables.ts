import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { md5 } from './buckets.js';

/** `makeDayTables` is pure, calls no service, and is most of a run's cost. So it runs once for each set of inputs. */
export function remembering(makeDayTables) {
  const known = new Map();
  const contents = (paths) => paths.map((path) => md5(readFileSync(path))).sort();
  return async (workspace, plan, fragments, services) => {
    const { span, margin, nearness, audit } = plan;
    const { own, neighbours, events, joined } = fragments;
    const logins = [audit.map(({ day }) => day), events, [...joined].sort()];
    const key = JSON.stringify([span, margin, nearness, contents(own), contents(neighbours), logins]);
    if (!known.has(key)) {
      const { files, ...counts } = await makeDayTables(workspace, plan, fragments, services);
      known.set(key, { counts, tables: [...files].map(([table, path]) => [table, readFileSync(path)]) });
    }
    const { counts, tables } = known.get(key);
    const pathOf = (table) => join(workspace.folder, `${table}.parquet`);
    for (const [table, bytes] of tables) writeFileSync(pathOf(table), bytes);
    return { ...counts, files: new Map(tables.map(([table]) => [table, pathOf(table)])) };
  };
}
