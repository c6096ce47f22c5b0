import type { Workspace } from '../../duckdb/duck.js';
import { readBatches } from '../../duckdb/row-reader.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import { titleKeysTable } from '../../lake/title-tables.js';
import { mentionsQuery } from './mentions.js';

/** A book's ISSN is that of its series, which would make one title of all its volumes. */
const KEYS = `list_filter([
  'isbn:' || online_isbn, 'isbn:' || print_isbn,
  CASE WHEN kind <> 'book' THEN 'issn:' || print_issn END, CASE WHEN kind <> 'book' THEN 'issn:' || online_issn END
] || other_keys, lambda each: each IS NOT NULL)`;

/**
 * Pairs of mentions that are of one title: those that share a key, and a name with its former one. A journal that split
 * into several is none of them, and stays a title of its own.
 */
const PAIRS = `
  SELECT mention, first AS other FROM keyed
  JOIN (SELECT match_key, min(mention) AS first FROM keyed GROUP BY 1 HAVING count(*) > 1) USING (match_key)
  WHERE mention <> first
  UNION ALL
  SELECT mention, successor FROM mentions JOIN (
    SELECT former_code AS own_code, min(mention) AS successor FROM mentions
    WHERE former_code <> own_code AND kind <> 'book' GROUP BY 1 HAVING count(DISTINCT mentions.own_code) = 1
  ) USING (own_code)`;

/** Numbers each mention by the first of those that a chain of pairs joins it to. Returns what a query reads them from. */
async function families(workspace: Workspace): Promise<string> {
  const parents = new Map<number, number>();
  function rootOf(mention: number): number {
    let root = mention;
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) {
      const next = parents.get(parent) ?? parent;
      parents.set(root, next);
      root = next;
    }
    return root;
  }
  await readBatches(workspace.connection, PAIRS, (batch) => {
    const others = batch.integers('other');
    for (const [row, mention] of batch.integers('mention').entries()) {
      const [one, other] = [rootOf(mention), rootOf(others[row] ?? mention)];
      if (one !== other) parents.set(Math.max(one, other), Math.min(one, other));
    }
  });
  const writer = workspace.rows({ mention: 'integer', family: 'integer' });
  for (const mention of parents.keys()) {
    writer.row.mention.set(mention);
    writer.row.family.set(rootOf(mention));
    writer.endRow();
  }
  writer.close();
  return writer.sql;
}

/** Works out `title_keys` anew. Call it after each change to a table that names titles. */
export function linkTitles(references: ReferenceStore): Promise<void> {
  return references(titleKeysTable, async (_, workspace, rowsOf) => {
    // Mentions are numbered from the best name down, so the first of a family names it.
    await workspace.run(`
      CREATE TEMP TABLE mentions AS
      SELECT
        CAST(row_number() OVER (ORDER BY trust, until DESC, since DESC NULLS LAST, load_number DESC, title, match_keys[1]) AS INTEGER) AS mention,
        title, kind, subject, print_issn, online_issn, coalesce(online_isbn, print_isbn) AS isbn,
        own_code, former_code, match_keys
      FROM (SELECT *, ${KEYS} AS match_keys FROM (${await mentionsQuery(rowsOf)})) WHERE len(match_keys) > 0;
      CREATE TEMP VIEW keyed AS SELECT mention, unnest(match_keys) AS match_key FROM mentions`);
    const joined = await families(workspace);
    await workspace.run(`CREATE TEMP TABLE joined AS FROM ${joined}`);
    // What the first mention lacks comes from the next that has it. A former name has a print ISSN of its own.
    return `
      SELECT match_key, head.match_keys[1] AS title_ref, head.title,
        coalesce(head.print_issn, rest.print_issn, head.online_issn, rest.online_issn) AS issn,
        coalesce(head.isbn, rest.isbn) AS isbn, head.kind, coalesce(head.subject, rest.subject) AS subject
      FROM (SELECT match_key, min(coalesce(family, mention)) AS family FROM keyed LEFT JOIN joined USING (mention) GROUP BY 1)
      LEFT JOIN (
        SELECT family, arg_min(m.subject, m.mention) AS subject, arg_min(m.isbn, m.mention) AS isbn,
          arg_min(m.print_issn, m.mention) FILTER (lower(m.title) = lower(best.title)) AS print_issn,
          arg_min(m.online_issn, m.mention) AS online_issn
        FROM joined JOIN mentions AS m USING (mention) JOIN mentions AS best ON best.mention = family GROUP BY 1
      ) AS rest USING (family)
      JOIN mentions AS head ON head.mention = family`;
  });
}
