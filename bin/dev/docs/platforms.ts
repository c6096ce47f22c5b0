import { compileBuiltInCatalog } from '../../../lib/catalog/compile.js';
import { GENERIC, type RuleData } from '../../../lib/catalog/data.js';

const actions = ['search', 'landing', 'view', 'download'] as const;

function cell(action: RuleData['action'], rules: readonly RuleData[]): string {
  const own = rules.filter((rule) => rule.action === action);
  if (own.length === 0) return '';
  if (action === 'search' && !own.some((rule) => rule.text || JSON.stringify(rule).includes('(?<text>')))
    return 'no text';
  return own.some(({ redirect }) => redirect) ? 'redirects too' : 'yes';
}

const titleFields = { issn: 'ISSN', isbn: 'ISBN', title_key: 'key' } as const;

function titlesCell(sources: readonly RuleData[]): string {
  const gives = (field: string): boolean =>
    sources.some((source) => field in source || JSON.stringify(source).includes(`(?<${field}>`));
  return Object.entries(titleFields)
    .flatMap(([field, label]) => (gives(field) ? label : []))
    .join(', ');
}

/** Every database of the catalogue, with the actions that its own rules and its families' can tell. */
export function platforms(): string {
  const { databases, families } = compileBuiltInCatalog();
  const all = Object.entries(databases)
    .map(([name, { rules = [], uses = [], titles }]) => {
      const shared = uses.filter((family) => family !== GENERIC).flatMap((family) => families[family]?.rules ?? []);
      const sources = [titles, ...uses.map((family) => families[family]?.titles)].flatMap((each) => each?.from ?? []);
      return { name, rules: [...rules, ...shared], titles: titlesCell([...rules, ...shared, ...sources]) };
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const ruled = all.filter(({ rules }) => rules.length > 0);
  const others = all
    .filter(({ rules }) => rules.length === 0)
    .map(({ name, titles }) => (titles ? `${name} (${titles})` : name));
  const rows = ruled.map(
    ({ name, rules, titles }) =>
      `| ${name} | ${actions.map((action) => cell(action, rules)).join(' | ')} | ${titles} |\n`,
  );
  return [
    `## With rules\n\n${ruled.length} databases.\n`,
    `| Database | ${actions.join(' | ')} | titles |\n| --- | --- | --- | --- | --- | --- |\n${rows.join('')}`,
    `## With the generic rules\n\n${others.length} databases: ${others.join('; ')}.\n`,
  ].join('\n');
}
