import { lastDayOf } from '../../../../lib/base/month-runs.js';
import { type Fields, headerOf, type Report, type ReportItem } from './report.js';

const named = (values: Fields, key = 'Name'): object[] =>
  Object.entries(values).flatMap(([name, Value]) => (Value ? { [key]: name, Value } : []));

function split({ Print_ISSN, Online_ISSN, ISBN, Proprietary_ID, ...names }: Fields): { names: Fields; ids: Fields } {
  return { names, ids: { Print_ISSN, Online_ISSN, ISBN, Proprietary: Proprietary_ID } };
}

function release50(report: Report): object {
  const { names, origin, period, shown } = headerOf(report);
  const item = ({ fields, attributes, counts }: ReportItem): object => ({
    ...split(fields).names,
    Item_ID: named(split(fields).ids, 'Type'),
    ...attributes,
    Performance: report.months.map((month, at) => ({
      Period: { Begin_Date: `${month}-01`, End_Date: lastDayOf(month) },
      Instance: Object.entries(counts).flatMap(([Metric_Type, each]) =>
        each[at] ? { Metric_Type, Count: each[at] } : [],
      ),
    })),
  });
  return {
    Report_Header: {
      ...names,
      ...origin,
      Report_Filters: named({ ...report.filters, ...period }),
      Report_Attributes: named({ Attributes_To_Show: shown.join('|') }),
    },
    Report_Items: report.items.map(item),
  };
}

function release51(report: Report): object {
  const { names, origin, period, shown } = headerOf(report);
  const performance = ({ attributes, counts }: ReportItem): object => ({
    ...attributes,
    Performance: Object.fromEntries(
      Object.entries(counts)
        .filter(([, each]) => each.some(Boolean))
        .map(([metric, each]) => [
          metric,
          Object.fromEntries(report.months.flatMap((month, at) => (each[at] ? [[month, each[at]]] : []))),
        ]),
    ),
  });
  return {
    Report_Header: {
      ...names,
      ...origin,
      Report_Filters: { ...report.filters, ...period },
      Report_Attributes: { Attributes_To_Show: shown },
    },
    Report_Items: [...new Set(report.items.map(({ fields }) => fields))].map((fields) => ({
      ...split(fields).names,
      Item_ID: split(fields).ids,
      Attribute_Performance: report.items.filter((item) => item.fields === fields).map(performance),
    })),
  };
}

/** A master report as a SUSHI server sends it. */
export const jsonOf = (report: Report): string =>
  `${JSON.stringify(report.release === '5' ? release50(report) : release51(report))}\n`;
