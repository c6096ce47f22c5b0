import { column, type Table } from './tables.js';
import { standardNumbers } from './title-tables.js';

/** What a count belongs to. A load replaces the rows of one database, report and month. */
const reportAndMonth = [
  column('database_name', 'VARCHAR', 'The database of the platform, or else the name of the platform.'),
  column('platform', 'VARCHAR', 'As the vendor spells it.'),
  column('report', 'VARCHAR', "COUNTER's id in capitals, such as TR or TR_J1."),
  column('release', 'VARCHAR', '5.0 or 5.1.'),
  column('month', 'VARCHAR', 'As 2016-10.'),
  column('metric', 'VARCHAR', 'As COUNTER spells it, such as Unique_Item_Requests.'),
] as const;

export const vendorReportsTable: Table = {
  name: 'vendor_reports',
  isUnsorted: true,
  description:
    "Every count of the vendors' COUNTER reports. Reports overlap, so a sum over several counts twice: vendor_usage does not.",
  columns: [
    ...reportAndMonth,
    column('count', 'BIGINT', 'As reported.'),
    column('title', 'VARCHAR', 'The journal or book of a title report, or the item of IR_M1.'),
    column('product', 'VARCHAR', 'The Database of a database report, as the vendor spells it.'),
    column('sub_database', 'VARCHAR', "The catalogue's name for that product, or else the vendor's."),
    column('publisher', 'VARCHAR', 'As the vendor spells it.'),
    ...standardNumbers,
    column('doi', 'VARCHAR', 'In lower case.'),
    column('proprietary_id', 'VARCHAR', "The vendor's own id."),
    column('data_type', 'VARCHAR', 'Such as Journal or Book. NULL if the report neither shows nor implies it.'),
    column('section_type', 'VARCHAR', 'Such as Article or Chapter. Only release 5.0 has it.'),
    column('yop', 'INTEGER', 'The year of publication. COUNTER writes 1 for unknown, and 9999 for in press.'),
    column(
      'access_type',
      'VARCHAR',
      'Controlled, OA_Gold, Open or Free_To_Read. NULL if the report neither shows nor implies it.',
    ),
    column('access_method', 'VARCHAR', 'Regular, or TDM for text and data mining. NULL likewise.'),
  ],
};

export const vendorMonthsTable: Table = {
  name: 'vendor_months',
  description:
    'One row per database, report, month and metric that a vendor has reported, with or without use. Any other is unknown.',
  columns: [
    ...reportAndMonth,
    column(
      'is_partial',
      'BOOLEAN',
      'Whether the vendor said that the counts are incomplete, or the month was not over.',
    ),
    column(
      'data_types',
      'VARCHAR',
      'Those that the report is limited to, joined by vertical bars. NULL if it has all.',
    ),
    column('access_types', 'VARCHAR', 'Likewise.'),
    column('other_filters', 'VARCHAR', 'Any other filter that leaves out regular use, such as YOP=2020.'),
    column('loaded_on', 'DATE', 'In UTC.'),
  ],
};

export const pricesTable: Table = {
  name: 'prices',
  description: 'What a journal costs by itself. One row per ISSN and year.',
  columns: [
    column('issn', 'VARCHAR', 'As 0140-6736.'),
    column('year', 'INTEGER', 'The fiscal year.'),
    column('price', 'DOUBLE', 'For that year.'),
    column('currency', 'VARCHAR', "The config's, else the sign or code on the file's prices."),
  ],
};
