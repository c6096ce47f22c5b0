// What users are told to do about each kind of lost file. docs/runbook.md says the same at more length.
import { layout } from '../layout.js';
import { patronsTable } from '../reference-tables.js';
import { titleKeysTable, titlesTable, worksTable } from '../title-tables.js';
import { pricesTable, vendorMonthsTable, vendorReportsTable } from '../vendor-tables.js';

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
  [pricesTable.name]: 'load each price list again',
};

export function referenceRemedy(table: string): string {
  if (table === titleKeysTable.name)
    return `Delete the lake's ${table}/ and any ${layout.loaded}${table}. Then load any title list again, or run carrel resolve.`;
  // One of these without the other would show months as reported, and without use.
  const vendorTables = [vendorReportsTable.name, vendorMonthsTable.name];
  if (vendorTables.includes(table))
    return `Restore it from a backup. Or delete the lake's ${vendorTables.join('/ and ')}/ and their marks in any ${layout.loaded}, and load or fetch each COUNTER report again.`;
  const refill = REFILLS[table];
  return refill === undefined
    ? `Run carrel load ${table} again.`
    : `Restore it from a backup. Or delete the lake's ${table}/ and any ${layout.loaded}${table}, and ${refill}.`;
}
