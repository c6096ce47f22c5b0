import type { Survey } from '../../../analysis/survey/log-survey.js';
import type { SoftwareSettings } from '../../../analysis/survey/repository-software.js';
import { Role } from '../../../log/format.js';
import { type Advice, quoted } from './advice.js';

export function proxyAdvice(survey: Survey): Advice {
  const hosts = survey.proxyHosts();
  const needsAudit = survey.filled.has(Role.Session) && !survey.filled.has(Role.User);
  const audit =
    "The log has session ids and no users. To take the users from EZproxy's audit files, set audit: true and ingest those too.";
  return {
    lines: [
      "# The proxy's own hosts, for unwrapping login links and rewritten hosts.",
      hosts.length > 0
        ? `proxyHosts: [${hosts.join(', ')}]`
        : '# proxyHosts: [libproxy.example.edu] # The log shows none.',
      '# exclude: { users: [monitor] } # Accounts that are not readers.',
      ...(needsAudit ? [`# ${audit}`, '# audit: true'] : []),
    ],
    summary: [`Proxy hosts: ${hosts.join(', ') || 'the log shows none'}`, ...(needsAudit ? [audit] : [])],
  };
}

function softwareAdvice({ name, item, download, search, statuses, limits }: SoftwareSettings): Advice {
  return {
    lines: [
      `# The paths look like those of ${name}. docs/collections.md explains these settings.`,
      ...limits.map((limit) => `# - ${limit}`),
      `item: ${quoted(item)}`,
      `download: ${quoted(download)}`,
      `search: { path: ${quoted(search.path)}${search.text ? `, text: ${search.text}` : ''} }`,
      `statuses: [${statuses.join(', ')}]`,
    ],
    summary: [`Software: ${name}, by the look of its paths`, ...limits.map((limit) => `- ${limit}`)],
  };
}

function arkAdvice(hasArks: boolean): Advice {
  return {
    lines: [
      hasArks ? "item: '^/ark:/\\d+/([a-z0-9]+)'" : "# item: '^/items?/([^/]+)'",
      "# search: { path: '^/search', text: q }",
    ],
    summary: hasArks
      ? []
      : [
          "No path holds an ARK or is of software that Carrel knows, so nothing will count until you set item to your item pages' pattern.",
        ],
  };
}

export function collectionAdvice(survey: Survey): Advice {
  const software = survey.software();
  const { lines, summary } = software ? softwareAdvice(software) : arkAdvice(survey.itemPaths > 0);
  const host = survey.filled.has(Role.Host) ? [] : ['# host: digital.example.edu # The log holds only paths.'];
  return { lines: [...host, "# Only item pages and searches count. Group 1 is the item's id.", ...lines], summary };
}
