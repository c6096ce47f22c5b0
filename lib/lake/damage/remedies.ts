// What users are told to do about each kind of lost file. docs/runbook.md says the same at more length.
import { layout } from '../layout.js';
import { patronsTable } from '../reference-tables.js';
import { titleKeysTable, titlesTable, worksTable } from '../title-tables.js';

export const TABLE_REMEDY = 'Run carrel rebuild.';

export const FRAGMENT_REMEDY =
  'Restore the fragments from a backup, or run carrel ingest --again on the log. ' +
  'If you have neither, carrel forget --file gives the log up.';

export function ledgerRemedy(lineage: string): string {
  return `Restore it from a backup. Or delete ${layout.fragments}*/${lineage}.*, and ingest that log again.`;
}

/** These tables add up, so what they held must not vanish unnoticed. */
const REFILLS: Readonly<Record<string, string>> = {
  [patronsTable.name]: 'load each snapshot again',
  [titlesTable.name]: 'load each title list again',
  [worksTable.name]: 'run carrel resolve again',
};

export function referenceRemedy(table: string): string {
  if (table === titleKeysTable.name)
    return `Delete the lake's ${table}/ and any ${layout.loaded}${table}. Then load any title list again, or run carrel resolve.`;
  const refill = REFILLS[table];
  return refill === undefined
    ? `Run carrel load ${table} again.`
    : `Restore it from a backup. Or delete the lake's ${table}/ and any ${layout.loaded}${table}, and ${refill}.`;
}
