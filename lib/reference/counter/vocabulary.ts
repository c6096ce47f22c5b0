import { memo } from '../../base/memo.js';
import { tidy } from '../sheets/csv.js';
import { keyOf } from './fields.js';

const words = (text: string): readonly string[] => text.trim().split(/\s+/);

export const ITEM_METRICS = words(
  'Total_Item_Investigations Total_Item_Requests Unique_Item_Investigations Unique_Item_Requests',
);
export const TITLE_METRICS = words('Unique_Title_Investigations Unique_Title_Requests');
export const DENIALS = words('Limit_Exceeded No_License');
export const DATABASE_SEARCHES = words('Searches_Automated Searches_Federated Searches_Regular');

/** The data types that a filter must list to leave nothing out of each master report. */
export const DATA_TYPES = {
  '5.0': {
    TR: words('Book Journal Newspaper_or_Newsletter Other Report Thesis_or_Dissertation'),
    DR: words('Book Database Journal Multimedia Newspaper_or_Newsletter Other Report Thesis_or_Dissertation'),
    PR: words(`Article Book Book_Segment Database Dataset Journal Multimedia Newspaper_or_Newsletter Other Platform
      Report Repository_Item Thesis_or_Dissertation`),
  },
  '5.1': {
    TR: words(`Book Conference Journal Newspaper_or_Newsletter Other Patent Reference_Work Report Standard
      Thesis_or_Dissertation Unspecified`),
    DR: words(`Audiovisual Book Conference Database_Aggregated Database_AI Database_Full Database_Full_Item Image
      Interactive_Resource Journal Multimedia Newspaper_or_Newsletter Other Patent Reference_Work Report Sound Standard
      Thesis_or_Dissertation Unspecified`),
    PR: words(`Article Audiovisual Book Book_Segment Conference Conference_Item Database_Full_Item Dataset Image
      Interactive_Resource Journal Multimedia News_Item Newspaper_or_Newsletter Other Patent Platform Reference_Item
      Reference_Work Report Software Sound Standard Thesis_or_Dissertation Unspecified`),
  },
} as const;

export const ACCESS_TYPES = {
  '5.0': words('Controlled OA_Gold'),
  '5.1': words('Controlled Open Free_To_Read'),
} as const;
export const SECTION_TYPES = words('Article Book Chapter Other Section');

const METRICS = [...ITEM_METRICS, ...TITLE_METRICS, ...DENIALS, ...DATABASE_SEARCHES, 'Searches_Platform'];

const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ...[
    ...METRICS,
    ...Object.values(DATA_TYPES).flatMap((types) => Object.values(types).flat()),
    ...Object.values(ACCESS_TYPES).flat(),
    ...SECTION_TYPES,
    ...words('Other_Free_To_Read Regular TDM'),
  ].map((term) => [keyOf(term), term] as const),
  ...METRICS.map((metric) => [keyOf(metric).replace(/s$/, ''), metric] as const),
  ['nolicence', 'No_License'],
]);

/** A metric or an attribute's value as COUNTER spells it. One that COUNTER does not define stays as the vendor has it. */
export const termOf: (text: string) => string = memo((text) => SPELLINGS.get(keyOf(text)) ?? tidy(text));
