import { type Coverage, Discovery, type Shape, type UnnamedDomain } from '../analysis/discovery.js';
import type { Period } from '../base/calendar.js';
import { catalogWith } from '../catalog/built-in.js';
import { domainOf } from '../url/domains.js';
import { checkPeriod, type LakeOptions } from './options.js';
import { tableText } from './output.js';
import { withReader } from './reader.js';
import { counted, grouped, print, printable, warn } from './terminal.js';

export interface DiscoverOptions extends LakeOptions, Period {
  readonly top: number;
  readonly yaml?: boolean;
}

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

const someHosts = (hosts: readonly string[]): string =>
  hosts.slice(0, 3).join(', ') + (hosts.length > 3 ? ` and ${hosts.length - 3} more` : '');

function reportText({ requests, named, unnamed }: Coverage, shapes: readonly Shape[], top: number): string {
  if (requests === 0) return 'There are no served requests to vendors in these days.\n';
  const domainRows = unnamed
    .slice(0, top)
    .map((each) => [each.domain, grouped(each.requests), percent(each.requests, requests), someHosts(each.hosts)]);
  const shapeRows = shapes.map((each) => [each.database_name, grouped(each.requests), each.host + each.shape]);
  return [
    `${percent(named, requests)} of the served requests to vendors have a database: ${grouped(named)} of ${grouped(requests)}.\n`,
    domainRows.length > 0 &&
      `The busiest domains without a database:\n${tableText(['domain', 'requests', 'share', 'hosts'], domainRows)}`,
    shapeRows.length > 0 &&
      'The busiest URL shapes without an action. Many are home pages and background calls, which need none:\n' +
        tableText(['database', 'requests', 'shape'], shapeRows),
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

function yamlText({ unnamed }: Coverage, shapes: readonly Shape[], top: number): string {
  const names = [...new Set(shapes.map((each) => each.database_name))];
  const shapesOf = (name: string): Shape[] => shapes.filter((each) => each.database_name === name);
  return [
    '# Give each entry its real name, or delete it. Uncomment a rule to use it, and set its action.\n',
    '# Then list this file under catalog.files in carrel.yaml, and run carrel rebuild.\n',
    'databases:\n',
    ...unnamed.slice(0, top).map(entryText),
    ...names.map((name) => rulesText(name, shapesOf(name))),
  ].join('');
}

export async function discoverCommand(options: DiscoverOptions): Promise<number> {
  checkPeriod(options);
  await withReader(options, async (reader) => {
    const config = await reader.config();
    const discovery = new Discovery(reader.engine, config, options);
    const coverage = await discovery.coverage(catalogWith(config.catalog));
    await print((options.yaml ? yamlText : reportText)(coverage, await discovery.shapes(options.top), options.top));
    for (const { database_name, uncounted, counted: served } of await discovery.uncountedRedirects()) {
      warn(
        `${database_name}: ${grouped(uncounted)} of ${counted(uncounted + served, 'download')} got only a redirect, which ` +
          'no rule counts. If it leads to the file and not to a login page, give the rule an item and redirect: true.',
      );
    }
  });
  return 0;
}
