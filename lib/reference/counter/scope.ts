import { DEFINITIONS } from './definitions.js';
import type { Filters } from './header.js';
import type { Release } from './report.js';
import { ACCESS_TYPES, DATA_TYPES, SECTION_TYPES, termOf } from './vocabulary.js';

/** The use that a report speaks for. An empty list sets no limit. */
export interface Scope {
  readonly metrics: readonly string[];
  readonly dataTypes: readonly string[];
  readonly accessTypes: readonly string[];
  readonly otherFilters: readonly string[];
  /** The attributes of every row that does not show them. */
  readonly implied: Readonly<
    Record<'data_type' | 'section_type' | 'yop' | 'access_type' | 'access_method', string | null>
  >;
}

/** What vendors list among the filters that leaves no use out, or that has a column of its own. */
const NOT_OTHER = new RegExp(
  `^(?:${[
    '(?:begin|start|end)date|(?:metric|data|access)type|platform(?:id|name)?',
    'attributestoshow|granularity|excludemonthlydetails|include.*|pretty|limit|offset|release|report.*',
    'customer.*|requestor.*|institution.*|apikey',
  ].join('|')})$`,
);

/** Of any other filter only the name is kept, since its value may say who the customer is. */
const KNOWN_FILTERS: Readonly<Record<string, string>> = {
  yop: 'YOP',
  database: 'Database',
  itemid: 'Item_ID',
  sectiontype: 'Section_Type',
  accessmethod: 'Access_Method',
};

const hasAll = (values: readonly string[], all: readonly string[]): boolean =>
  all.every((each) => values.includes(each));
const only = (values: readonly string[]): string | null => (values.length === 1 ? (values[0] ?? null) : null);

function leavesOutUse(key: string, values: readonly string[]): boolean {
  if (key === 'accessmethod') return !values.includes('Regular');
  if (key === 'sectiontype') return !hasAll(values, SECTION_TYPES);
  if (key === 'yop') return !values.some((range) => /^0*[01] ?- ?9999$/.test(range));
  if (key === 'format') return !/^(?:json|tsv|csv|xlsx?|excel)$/i.test(values.join());
  return !NOT_OTHER.test(key);
}

export function scopeOf(report: string, release: Release, filters: Filters): Scope {
  const definition = DEFINITIONS[release][report] ?? { metrics: [] };
  const isView = report.includes('_');
  const termsOf = (key: string): string[] => [...new Set(filters.get(key)?.values.map(termOf))].sort();
  const limit = (key: string, all: readonly string[]): string[] => (hasAll(termsOf(key), all) ? [] : termsOf(key));
  const allTypes: Readonly<Record<string, readonly string[]>> = DATA_TYPES[release];
  const dataTypes = definition.dataTypes ?? limit('datatype', allTypes[report.slice(0, 2)] ?? []);
  const accessTypes = definition.accessTypes ?? limit('accesstype', ACCESS_TYPES[release]);
  // A vendor may list the metrics of all its reports, and a title report cannot say that there were no searches.
  const listed = termsOf('metrictype');
  const metrics = definition.metrics.filter((metric) => isView || listed.length === 0 || listed.includes(metric));
  const otherFilters = [...filters].flatMap(([key, { name, values }]) => {
    const shown = key.endsWith('type') || key.endsWith('method') ? termsOf(key) : values;
    if (!leavesOutUse(key, shown)) return [];
    return Object.hasOwn(KNOWN_FILTERS, key) ? `${KNOWN_FILTERS[key]}=${shown.join('|')}` : name;
  });
  return {
    metrics: metrics.length > 0 ? metrics : listed,
    dataTypes,
    accessTypes,
    otherFilters,
    implied: {
      data_type: report.startsWith('TR_B') ? 'Book' : only(dataTypes),
      section_type: only(termsOf('sectiontype')),
      yop: /^\d{1,4}$/.exec(only(termsOf('yop')) ?? '')?.[0] ?? null,
      access_type: only(accessTypes),
      access_method: only(termsOf('accessmethod')) ?? (isView ? 'Regular' : null),
    },
  };
}
