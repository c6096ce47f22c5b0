import type { Shape, UnnamedDomain } from '../../analysis/discovery.js';
import type { Discoveries, DiscoverOptions } from '../../api/discover.js';
import { sum } from '../../base/numbers.js';
import { counted, grouped } from '../../text/counts.js';
import { printable } from '../../text/printable.js';
import { domainOf } from '../../url/domains.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { tableText } from '../output/tables.js';
import { print, warn } from '../output/terminal.js';

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

const someHosts = (hosts: readonly string[]): string =>
  hosts.slice(0, 3).join(', ') + (hosts.length > 3 ? ` and ${hosts.length - 3} more` : '');

function titlesText({ titleShares, untitled }: Discoveries): string {
  const [uses, titled] = [sum(titleShares.map((each) => each.uses)), sum(titleShares.map((each) => each.titled))];
  const rows = untitled.map(({ database_name, field, value, uses }) => [
    database_name,
    grouped(uses),
    field,
    field === 'doi' ? `${value}/…` : value,
  ]);
  return [
    uses > 0 && `${percent(titled, uses)} of the uses have a title: ${grouped(titled)} of ${grouped(uses)}.\n`,
    titleShares.some((each) => each.needs_rebuild) &&
      'An older Carrel built some of these days. Run carrel rebuild to find their titles.\n',
    rows.length > 0 &&
      'The busiest keys without a title. Load their list with carrel load titles, or look up DOIs with carrel resolve:\n' +
        tableText(['database', 'uses', 'field', 'key'], rows),
  ]
    .filter(Boolean)
    .join('');
}

function reportText(found: Discoveries): string {
  const { requests, named, unnamed, shapes } = found;
  if (requests === 0) return 'There are no served requests to vendors in these days.\n';
  const domainRows = unnamed.map((each) => [
    each.domain,
    grouped(each.requests),
    percent(each.requests, requests),
    someHosts(each.hosts),
  ]);
  const shapeRows = shapes.map((each) => [each.database_name, grouped(each.requests), each.host + each.shape]);
  return [
    `${percent(named, requests)} of the served requests to vendors have a database: ${grouped(named)} of ${grouped(requests)}.\n`,
    domainRows.length > 0 &&
      `The busiest domains without a database:\n${tableText(['domain', 'requests', 'share', 'hosts'], domainRows)}`,
    shapeRows.length > 0 &&
      'The busiest URL shapes without an action. Many are home pages and background calls, which need none:\n' +
        tableText(['database', 'requests', 'shape'], shapeRows),
    titlesText(found),
  ]
    .filter(Boolean)
    .join('\n');
}

function entryText({ domain, requests, hosts }: UnnamedDomain): string {
  // No entry could claim it.
  if (!/^[a-z0-9-]+(?:\.[a-z0-9-]+)+$/.test(domain)) return '';
  const key = domainOf(`x.${domain}`) === domain ? 'domains' : 'hosts';
  const comment = printable(`${counted(requests, 'request')}: ${someHosts(hosts)}`);
  return `  # ${comment}\n  - name: "${domain}"\n    ${key}: ["${domain}"]\n`;
}

/** Commented out: only a person can tell which action a shape is, if any. */
function rulesText(name: string, shapes: readonly Shape[]): string {
  const rules = shapes.map(({ shape, requests }) => {
    const literal = shape.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const path = `^${literal.replace(/#([^#]*)$/, '(?<item>[^/]+)$1').replaceAll('#', '[^/]+') || '/'}$`;
    return `    - { action: view, path: '${path.replaceAll("'", "''")}' } # ${counted(requests, 'request')}`;
  });
  return [`- name: ${JSON.stringify(name)}`, '  rules:', ...rules].map((line) => `  # ${printable(line)}\n`).join('');
}

function yamlText({ unnamed, shapes }: Discoveries): string {
  const names = [...new Set(shapes.map((each) => each.database_name))];
  const shapesOf = (name: string): Shape[] => shapes.filter((each) => each.database_name === name);
  return [
    '# Give each entry its real name, or delete it. Uncomment a rule to use it, and set its action.\n',
    '# Then list this file under catalog.files in carrel.yaml, and run carrel rebuild.\n',
    'databases:\n',
    ...unnamed.map(entryText),
    ...names.map((name) => rulesText(name, shapesOf(name))),
  ].join('');
}

export async function discoverCommand(
  flags: LakeFlags & DiscoverOptions & { readonly yaml?: boolean },
): Promise<number> {
  const found = await lakeOf(flags).discover(flags);
  await print(flags.yaml ? yamlText(found) : reportText(found));
  for (const { database_name, uncounted, counted: served } of found.uncountedRedirects) {
    warn(
      `${database_name}: ${grouped(uncounted)} of ${counted(uncounted + served, 'download')} got only a redirect, which ` +
        'no rule counts. If it leads to the file and not to a login page, give the rule an item and redirect: true.',
    );
  }
  return 0;
}
