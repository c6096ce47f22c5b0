import { keyOf } from './fields.js';
import type { Release } from './report.js';
import { DATABASE_SEARCHES, DENIALS, ITEM_METRICS, TITLE_METRICS } from './vocabulary.js';

/** What the Code of Practice puts in a report. A standard view holds regular use alone. */
export interface Definition {
  readonly metrics: readonly string[];
  readonly dataTypes?: readonly string[];
  readonly accessTypes?: readonly string[];
}

const REQUESTS = ['Total_Item_Requests', 'Unique_Item_Requests'];
const USE = [...ITEM_METRICS, ...TITLE_METRICS];
const accessTypes = ['Controlled'];
const journals = ['Journal'];

function definitionsOf(release: Release): Readonly<Record<string, Definition>> {
  const isLater = release === '5.1';
  const books = isLater ? ['Book', 'Reference_Work'] : ['Book'];
  const totals = ['Total_Item_Investigations', 'Total_Item_Requests'];
  return {
    TR: { metrics: [...USE, ...DENIALS] },
    TR_B1: { metrics: ['Total_Item_Requests', 'Unique_Title_Requests'], dataTypes: books, accessTypes },
    TR_B2: { metrics: DENIALS, dataTypes: books },
    TR_B3: { metrics: USE, dataTypes: books },
    TR_J1: { metrics: REQUESTS, dataTypes: journals, accessTypes },
    TR_J2: { metrics: DENIALS, dataTypes: journals },
    TR_J3: { metrics: ITEM_METRICS, dataTypes: journals },
    TR_J4: { metrics: REQUESTS, dataTypes: journals, accessTypes },
    DR: { metrics: [...DATABASE_SEARCHES, ...USE, ...DENIALS] },
    DR_D1: { metrics: [...DATABASE_SEARCHES, ...(isLater ? ITEM_METRICS : totals)] },
    DR_D2: { metrics: DENIALS },
    PR: { metrics: ['Searches_Platform', ...USE] },
    PR_P1: { metrics: ['Searches_Platform', ...REQUESTS, 'Unique_Title_Requests'] },
    IR_M1: isLater
      ? { metrics: REQUESTS, dataTypes: ['Audiovisual', 'Image', 'Interactive_Resource', 'Multimedia', 'Sound'] }
      : { metrics: ['Total_Item_Requests'], dataTypes: ['Multimedia'] },
  };
}

export const DEFINITIONS = { '5.0': definitionsOf('5.0'), '5.1': definitionsOf('5.1') } as const;

/** The ids of the reports that Carrel loads. */
export const REPORT_IDS: readonly string[] = Object.keys(DEFINITIONS['5.1']);

/** The reports' names in either release. */
const NAMES: Readonly<Record<string, readonly string[]>> = {
  TR: ['Title Master Report', 'Title Report'],
  TR_B1: ['Book Requests (Excluding OA_Gold)', 'Book Requests (Controlled)'],
  TR_B2: ['Book Access Denied'],
  TR_B3: ['Book Usage by Access Type'],
  TR_J1: ['Journal Requests (Excluding OA_Gold)', 'Journal Requests (Controlled)'],
  TR_J2: ['Journal Access Denied'],
  TR_J3: ['Journal Usage by Access Type'],
  TR_J4: ['Journal Requests by YOP (Excluding OA_Gold)', 'Journal Requests by YOP (Controlled)'],
  DR: ['Database Master Report', 'Database Report'],
  DR_D1: ['Database Search and Item Usage'],
  DR_D2: ['Database Access Denied'],
  PR: ['Platform Master Report', 'Platform Report'],
  PR_P1: ['Platform Usage'],
  IR: ['Item Master Report', 'Item Report'],
  IR_A1: ['Journal Article Requests'],
  IR_M1: ['Multimedia Item Requests'],
};

const IDS: ReadonlyMap<string, string> = new Map(
  Object.entries(NAMES).flatMap(([id, names]) => [id, ...names].map((name) => [keyOf(name), id] as const)),
);

/** The id of the report that has this id or name, in any spelling. */
export const reportNamed = (text: string): string | undefined => IDS.get(keyOf(text));
