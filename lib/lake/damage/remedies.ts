// What users are told to do about each kind of lost file. docs/runbook.md says the same at more length.
import { layout } from '../layout.js';
import { patronsTable } from '../reference-tables.js';
import { worksTable } from '../title-tables.js';

export const TABLE_REMEDY = 'Run carrel rebuild.';

export const FRAGMENT_REMEDY =
  'Restore the fragments from a backup, or run carrel ingest --again on the log. ' +
  'If you have neither, carrel forget --file gives the log up.';

export function ledgerRemedy(lineage: string): string {
  return `Restore it from a backup. Or delete ${layout.fragments}*/${lineage}.*, and ingest that log again.`;
}

/** A load replaces the other tables whole, but adds to `patrons`, whose earlier snapshots must not vanish unnoticed. */
export function referenceRemedy(table: string): string {
  if (table === worksTable.name)
    return `Restore it from a backup. Or delete the lake's ${table}/ and any ${layout.loaded}${table}, and run carrel resolve again.`;
  return table === patronsTable.name
    ? `Restore it from a backup. Or delete the lake's ${table}/ and any ${layout.loaded}${table}, and load each snapshot again.`
    : `Run carrel load ${table} again.`;
}
