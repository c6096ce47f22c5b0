import { addMonths, lastDayOf } from '../../base/month-runs.js';
import { coverageOf } from '../../lake/coverage.js';
import type { DayRecord } from '../../lake/days.js';
import { allRows, type QueryEngine } from '../../query/engine.js';
import { counted } from '../../text/counts.js';
import type { Source } from './data.js';

/** Some rows of a reference table. What `first` and `last` are depends on the table. */
export interface Loaded {
  readonly kind: Exclude<Source['kind'], 'log' | 'audit log'> | 'items' | 'title keys' | 'vendor products';
  readonly name: string | null;
  readonly first: string | null;
  readonly last: string | null;
  readonly amount: number;
}

/** Finds in one query what the reference tables hold, so that nothing is asked of an empty one. */
export function inventoryOf(engine: QueryEngine): Promise<Loaded[]> {
  const NONE = 'CAST(NULL AS varchar)';
  const part = (kind: Loaded['kind'], name: string, dated: string, amount: string, from: string): string => `
    SELECT '${kind}' AS kind, ${name} AS name, CAST(min(${dated}) AS varchar) AS "first",
      CAST(max(${dated}) AS varchar) AS "last", ${amount} AS amount
    FROM ${from} ${name === NONE ? '' : 'GROUP BY 2'}`;
  const parts = [
    part('vendor report', 'database_name', 'month', 'count(DISTINCT month)', 'vendor_months'),
    part('vendor products', NONE, NONE, 'count(product)', 'vendor_reports'),
    part('patrons', NONE, 'as_of', 'count(DISTINCT visitor)', 'patrons'),
    part('subscriptions', NONE, 'year', 'count(DISTINCT subscription)', 'subscriptions'),
    part('prices', NONE, 'year', 'count(DISTINCT issn)', 'prices'),
    part('title list', 'coalesce(package, database_name)', 'listed_on', 'count(*)', 'titles'),
    part('Crossref', NONE, 'looked_up_on', 'count(CASE WHEN found THEN 1 END)', 'works'),
    part('items', NONE, NONE, 'count(*)', 'items'),
    part('title keys', NONE, NONE, 'count(*)', 'title_keys'),
  ];
  return allRows(engine, `SELECT * FROM (${parts.join(' UNION ALL ')}) AS loaded WHERE amount > 0 ORDER BY kind, name`);
}

function sourcesOfTable({ kind, name, first, last, amount }: Loaded): Source[] {
  const years = first === last ? `the fiscal year ${last}` : `the fiscal years ${first} to ${last}`;
  switch (kind) {
    case 'vendor report': {
      const lastDay = lastDayOf(last ?? '');
      const gaps = addMonths(first ?? '', amount - 1) === last ? '' : ', with gaps';
      return [{ kind, name: name ?? '', lastDay, remark: `${counted(amount, 'month')} from ${first}${gaps}.` }];
    }
    case 'patrons':
      return [{ kind, name: 'Patrons', lastDay: last, remark: `${counted(amount, 'patron')}.` }];
    case 'subscriptions':
      return [
        { kind, name: 'Subscriptions', lastDay: null, remark: `${counted(amount, 'subscription')}, for ${years}.` },
      ];
    case 'prices':
      return [{ kind, name: 'Prices', lastDay: null, remark: `${counted(amount, 'ISSN')}, for ${years}.` }];
    case 'title list':
      return [{ kind, name: name ?? 'Other titles', lastDay: last, remark: `${counted(amount, 'row')}.` }];
    case 'Crossref':
      return [{ kind, name: 'Crossref', lastDay: last, remark: `${counted(amount, 'work')} found.` }];
    default:
      return [];
  }
}

/** Lists what the figures rest on. It names feeds and never files, whose paths may tell of people or machines. */
export function sourcesOf(records: readonly DayRecord[], inventory: readonly Loaded[], today: string): Source[] {
  const logs = coverageOf(records, today).map(({ feed, first, last, days, missing }): Source => {
    const gaps = missing.length > 0 ? `, and ${counted(missing.length, 'day')} missing` : '';
    return { kind: 'log', name: feed, lastDay: last, remark: `${counted(days, 'day')} from ${first}${gaps}.` };
  });
  const audited = new Map<string, Source>();
  for (const { day, signIns = {} } of records) {
    for (const [name, { hasAuditFile }] of Object.entries(signIns))
      if (hasAuditFile) audited.set(name, { kind: 'audit log', name, lastDay: day, remark: null });
  }
  return [...logs, ...audited.values(), ...inventory.flatMap(sourcesOfTable)];
}
