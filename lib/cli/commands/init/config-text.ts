import type { Survey } from '../../../analysis/log-survey.js';
import { Calendar } from '../../../base/calendar.js';
import { zonesWith } from '../../../config/zone-guess.js';
import { Role } from '../../../log/format.js';

const FULL_FORMAT =
  'LogFormat %h %{ezproxy-session}i %u %t "%r" %s %b "%{Referer}i" "%{User-Agent}i" %{ezproxy-groups}i';
const APACHE_FORMAT = 'LogFormat "%h %l %u %t \\"%r\\" %>s %b \\"%{Referer}i\\" \\"%{User-Agent}i\\"" combined';

const isProxy = (survey: Survey): boolean => survey.whole > survey.fitting / 2;

function zoneOf({ offsets }: Survey): { zone: string; remark: string } {
  const [zone, ...others] = zonesWith(offsets, new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC');
  if (zone === undefined) return { zone: 'UTC', remark: "No zone has the log's offsets. Put in your library's." };
  if (zone === 'UTC')
    return { zone, remark: 'The log is in UTC. If your library is not, put in its zone, such as Europe/Paris.' };
  return {
    zone,
    remark: `A guess from the log's offset${others.length > 0 ? `, which also fits ${others.slice(0, 2).join(' and ')}` : ''}.`,
  };
}

/** What the log cannot give, and how to get it. */
function lacksOf(survey: Survey): string[] {
  const lacks = (role: Role): boolean => !survey.filled.has(role);
  const proxy = isProxy(survey);
  const notes = [
    proxy &&
      lacks(Role.User) &&
      `It has no user, so there are no patron groups, and a visitor is ${lacks(Role.Session) ? 'an address' : 'a proxy session'}.`,
    proxy &&
      lacks(Role.Session) &&
      'It has no session id, so readers who are not signed in are told apart by address alone.',
    lacks(Role.Agent) && 'It has no user agent, so there is no bot filter.',
    lacks(Role.Referrer) && 'It has no referrer, so referrer_host stays empty.',
  ].filter((note) => note !== false);
  if (notes.length === 0) return [];
  const remedy = proxy
    ? [
        "To get these, put Option LogUser and this line in EZproxy's config.txt, and take out any Option LogSession:",
        FULL_FORMAT,
      ]
    : ["To get these, log with this in Apache's config:", APACHE_FORMAT];
  return ['What this log cannot give:', ...notes.map((note) => `- ${note}`), ...remedy];
}

/** Without the fields that detection allows for and that this log does not have. */
function formatOf({ format, filled }: Survey): string {
  const head = filled.has(Role.Session) ? format : format.replace('%h %{ezproxy-session}i %u', '%h %l %u');
  return filled.has(Role.Agent) || filled.has(Role.Referrer)
    ? head
    : head.replace(/ "%\{Referer\}i" "%\{User-Agent\}i"$/, '');
}

function formatLines(survey: Survey, isMixed: boolean): string[] {
  const line = `format: '${formatOf(survey)}'`;
  return isMixed
    ? ["# The logs have several layouts, so each file's is detected. The first one's is:", `# ${line}`]
    : [
        "# As detected. Paste your server's LogFormat here if it differs, or delete the line to have each file's detected.",
        line,
      ];
}

function proxyLines(hosts: readonly string[]): string[] {
  return [
    "# The proxy's own hosts, for unwrapping login links and rewritten hosts.",
    hosts.length > 0
      ? `proxyHosts: [${hosts.join(', ')}]`
      : '# proxyHosts: [libproxy.example.edu] # The log shows none.',
    '# exclude: { users: [monitor] } # Accounts that are not readers.',
  ];
}

function collectionLines({ itemPaths, filled }: Survey): string[] {
  return [
    ...(filled.has(Role.Host) ? [] : ['# host: digital.example.edu # The log holds only paths.']),
    "# Only item pages and searches count. Group 1 is the item's id.",
    itemPaths > 0 ? "item: '^/ark:/\\d+/([a-z0-9]+)'" : "# item: '^/items?/([^/]+)'",
    "# search: { path: '^/search', text: q }",
  ];
}

/** A `carrel.yaml` for the surveyed log, and what to tell its reader. */
export function initialConfig(survey: Survey, isMixed: boolean): { yaml: string; summary: string[] } {
  const { zone, remark } = zoneOf(survey);
  const since = new Calendar(zone).spanAt(survey.earliest).day;
  const proxy = isProxy(survey);
  const lacks = lacksOf(survey);
  const hosts = proxy ? survey.proxyHosts() : [];
  const feed = [
    `profile: ${proxy ? 'proxy' : 'collection'}`,
    ...formatLines(survey, isMixed),
    ...(proxy ? proxyLines(hosts) : collectionLines(survey)),
    '# campus: [192.0.2.0/24] # Your own networks, to tell use on campus from use off it.',
  ];
  const yaml = [
    "# Carrel's settings. docs/configuration.md has every key.",
    ...lacks.map((line) => `# ${line}`),
    '',
    `# Days and hours are counted in this zone, and a lake cannot change it.\n# ${remark}`,
    `timezone: ${zone}`,
    '',
    '# The first day that Athena lists. Make it earlier if you have older logs.',
    `since: ${since}`,
    '',
    '# fiscalYearStart: 7 # The month in which your budget year starts.',
    '',
    'feeds:',
    `  ${proxy ? 'ezproxy' : 'collection'}:`,
    ...feed.map((line) => `    ${line}`),
    '',
  ].join('\n');
  const summary = [
    `Profile: ${proxy ? 'proxy' : 'collection'}`,
    `Format: ${formatOf(survey)}${isMixed ? ', and others' : ''}`,
    `Time zone: ${zone}. ${remark} Check it before the first ingest.`,
    `First day: ${since}`,
    ...(proxy ? [`Proxy hosts: ${hosts.join(', ') || 'the log shows none'}`] : []),
    ...(proxy || survey.itemPaths > 0
      ? []
      : ["No path holds an ARK, so nothing will count until you set item to your item pages' pattern."]),
    ...(lacks.length > 0 ? ['', ...lacks] : []),
  ];
  return { yaml, summary };
}
