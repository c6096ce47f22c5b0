import type { ReferenceStore } from '../../lake/reference-store.js';
import { worksTable } from '../../lake/title-tables.js';
import { written } from '../changes.js';
import type { Works } from './crossref.js';
import type { Work } from './work.js';

/** Adds the answers of the day `today` to `works`. A miss never replaces a work that another run has found meanwhile. */
export function storeWorks(references: ReferenceStore, works: Works, today: string): Promise<void> {
  const names = worksTable.columns.map(({ name }) => name as keyof Work);
  const rows = Array.from(works, ([id, work]) => {
    const row = { ...work, id, found: work !== null, looked_up_on: today };
    return names.map((name) => row[name] ?? null);
  });
  const typed = worksTable.columns.map(({ name, type }) => `CAST("${name}" AS ${type}) AS "${name}"`);
  return references(worksTable, async (present, workspace) => {
    const answers = `(SELECT ${typed} FROM ${await written(workspace, names, rows)})`;
    const kept = `FROM (${present}) WHERE found OR id NOT IN (SELECT id FROM ${answers})`;
    return `${kept} UNION ALL BY NAME FROM ${answers} WHERE id NOT IN (SELECT id FROM (${present}) WHERE found)`;
  });
}

export function dropWorks(references: ReferenceStore, ids: readonly string[]): Promise<void> {
  const rows = ids.map((id) => [id]);
  return references(
    worksTable,
    async (present, workspace) =>
      `FROM (${present}) WHERE id NOT IN (SELECT id FROM ${await written(workspace, ['id'], rows)})`,
  );
}
