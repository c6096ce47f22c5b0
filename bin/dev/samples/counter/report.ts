import { addMonths, lastDayOf } from '../../../../lib/base/month-runs.js';

/** A report's columns besides its counts, by COUNTER's names for them. */
export type Fields = Readonly<Record<string, string | undefined>>;

export interface ReportItem {
  /** What was used: a title, a database or an item, with its identifiers. */
  readonly fields: Fields;
  /** Such as Data_Type and Access_Type. */
  readonly attributes: Fields;
  /** By metric, a count for each of the report's months. */
  readonly counts: Readonly<Record<string, readonly number[]>>;
}

export interface Report {
  readonly id: keyof typeof REPORT_NAMES;
  readonly release: '5' | '5.1';
  readonly months: readonly string[];
  /** Those of a standard view. A master report has none. */
  readonly filters?: Readonly<Record<string, string>>;
  readonly items: readonly ReportItem[];
}

const REPORT_NAMES = {
  TR: 'Title Report',
  DR: 'Database Report',
  PR: 'Platform Report',
  TR_J1: 'Journal Requests (Controlled)',
  TR_B1: 'Book Requests (Controlled)',
  IR_M1: 'Multimedia Item Requests',
};

/** Release 5.0 has older names for the master reports, and for open content. */
const nameOf = ({ id, release }: Report): string =>
  release === '5.1'
    ? REPORT_NAMES[id]
    : REPORT_NAMES[id].replace('Report', 'Master Report').replace('Controlled', 'Excluding OA_Gold');

/** What a report's header says in any format. */
export function headerOf(report: Report): {
  readonly names: Record<'Report_Name' | 'Report_ID' | 'Release' | 'Institution_Name', string>;
  readonly origin: Record<'Created' | 'Created_By', string>;
  readonly period: Record<'Begin_Date' | 'End_Date', string>;
  readonly metrics: string[];
  readonly shown: string[];
} {
  const { id, release, months, items, filters } = report;
  const last = months.at(-1) as string;
  // Release 5.1 always shows the data type.
  const optional = Object.keys(items[0]?.attributes ?? {}).filter((name) => release === '5' || name !== 'Data_Type');
  return {
    names: { Report_Name: nameOf(report), Report_ID: id, Release: release, Institution_Name: 'Example University' },
    origin: { Created: `${addMonths(last, 1)}-28T09:00:00Z`, Created_By: 'Made up for the samples of Carrel' },
    period: { Begin_Date: `${months[0]}-01`, End_Date: lastDayOf(last) },
    metrics: filters ? Object.keys(items[0]?.counts ?? {}) : [],
    shown: filters ? [] : optional,
  };
}
