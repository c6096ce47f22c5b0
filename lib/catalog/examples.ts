import type { Catalog } from './catalog.js';
import type { PlacedExample } from './compile.js';
import { type TagColumn, tagColumnsOf, tagFields } from './tags.js';

const TITLE_COLUMNS: readonly TagColumn[] = ['issn', 'isbn', 'title_key'];

function faultsOf(example: PlacedExample, catalog: Catalog): string[] {
  if (!URL.canParse(example.url)) return ['url is not a URL'];
  const tags = catalog.tag(example.url, new URL(example.url).hostname);
  const { database_name = tags.database ?? 'a database', action = 'none' } = example;
  const wanted = { ...example, database_name, action };
  const found = { ...tagColumnsOf(tags), action: tags.action ?? 'none' };
  // An example that says nothing of its title is not asked about it, as libraries wrote theirs before titles were read.
  const isOfTitle = TITLE_COLUMNS.some((column) => example[column] !== undefined);
  return tagFields
    .filter(({ column }) => isOfTitle || !TITLE_COLUMNS.includes(column))
    .filter(({ column }) => (wanted[column] ?? null) !== found[column])
    .map(({ column }) => `${column} is ${found[column] ?? 'NULL'}, not ${wanted[column] ?? 'NULL'}`);
}

/** A line for each example that the catalogue tags otherwise. What an example leaves out must be NULL. */
export function exampleFaults(examples: readonly PlacedExample[], catalog: Catalog): string[] {
  return examples.flatMap((example) => {
    const faults = faultsOf(example, catalog);
    return faults.length > 0 ? `${example.at}: the example does not hold: ${faults.join('; ')}.` : [];
  });
}
