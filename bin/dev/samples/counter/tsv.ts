import { stringify } from 'csv-stringify/sync';
import { MONTHS } from '../../../../lib/base/calendar.js';
import { sum } from '../../../../lib/base/numbers.js';
import { headerOf, type Report } from './report.js';

const pairs = (values: Readonly<Record<string, string>>): string =>
  Object.entries(values)
    .map(([name, value]) => `${name}=${value}`)
    .join('; ');

const heading = (month: string): string => `${MONTHS[Number(month.slice(5)) - 1]?.slice(0, 3)}-${month.slice(0, 4)}`;

export function tsvOf(report: Report): string {
  const { names, origin, period, metrics, shown } = headerOf(report);
  const header = {
    ...names,
    Institution_ID: '',
    Metric_Types: metrics.join('; '),
    Report_Filters: pairs(report.filters ?? {}),
    Report_Attributes: shown.length > 0 ? `Attributes_To_Show=${shown.join('|')}` : '',
    Exceptions: '',
    Reporting_Period: pairs(period),
    ...origin,
    ...(report.release === '5.1' && { Registry_Record: '' }),
  };
  const described = report.items.map(({ fields, attributes }) => ({ ...fields, ...attributes }));
  const columns = Object.keys(described[0] ?? {});
  const rows = report.items.flatMap(({ counts }, at) =>
    Object.entries(counts)
      .filter(([, each]) => sum(each) > 0)
      .map(([metric, each]) => [...columns.map((name) => described[at]?.[name]), metric, sum(each), ...each]),
  );
  const headings = [...columns, 'Metric_Type', 'Reporting_Period_Total', ...report.months.map(heading)];
  return stringify([...Object.entries(header), [], headings, ...rows], { delimiter: '\t' });
}
