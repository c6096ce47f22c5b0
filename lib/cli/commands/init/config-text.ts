import type { Survey } from '../../../analysis/survey/log-survey.js';
import type { Layouts } from '../../../api/survey-logs.js';
import { Calendar } from '../../../base/calendar.js';
import { zonesWith } from '../../../config/zone-guess.js';
import { Role } from '../../../log/format.js';
import { formatAdvice } from './format-advice.js';
import { collectionAdvice, proxyAdvice } from './profile-advice.js';

const FULL_FORMAT =
  'LogFormat %h %{ezproxy-session}i %u %t "%r" %s %b "%{Referer}i" "%{User-Agent}i" %{ezproxy-groups}i';
const APACHE_FORMAT = 'LogFormat "%h %l %u %t \\"%r\\" %>s %b \\"%{Referer}i\\" \\"%{User-Agent}i\\"" combined';

const isProxy = (survey: Survey): boolean => survey.proxied > survey.fitting / 2;

/** Whether a format is one that the user writes, and not one that is fixed by a program, such as Squid's or the W3C's. */
const isLogFormat = (format: string): boolean => format.includes('%');

function zoneOf({ offsets, hasLocalTimes }: Survey, { formats }: Layouts): { zone: string; remark: string } {
  const own = new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';
  const isAlwaysUtc = !formats.some(isLogFormat) && [...offsets.values()].every((offset) => offset === 0);
  if (hasLocalTimes || isAlwaysUtc) {
    const cause = hasLocalTimes ? "The log's times have no offset" : 'Such a log is in UTC wherever it is written';
    return { zone: own, remark: `${cause}, so it says nothing of your library's zone. This is this computer's.` };
  }
  const [zone, ...others] = zonesWith(offsets, own);
  if (zone === undefined) return { zone: 'UTC', remark: "No zone has the log's offsets. Put in your library's." };
  if (zone === 'UTC')
    return { zone, remark: 'The log is in UTC. If your library is not, put in its zone, such as Europe/Paris.' };
  return {
    zone,
    remark: `A guess from the log's offset${others.length > 0 ? `, which also fits ${others.slice(0, 2).join(' and ')}` : ''}.`,
  };
}

/** What the log cannot give, and how to get it. */
function lacksOf(survey: Survey, { formats }: Layouts): string[] {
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
  const heading = ['What this log cannot give:', ...notes.map((note) => `- ${note}`)];
  // Neither EZproxy nor Apache wrote such a log, so their settings are no help.
  if (!formats.some(isLogFormat)) return heading;
  const remedy = proxy
    ? [
        "To get these, put Option LogUser and this line in EZproxy's config.txt, and take out any Option LogSession:",
        FULL_FORMAT,
      ]
    : ["To get these, log with this in Apache's config:", APACHE_FORMAT];
  return [...heading, ...remedy];
}

/** A `carrel.yaml` for the surveyed log, and what to tell its reader. */
export function initialConfig(survey: Survey, layouts: Layouts): { yaml: string; summary: string[] } {
  const { zone, remark } = zoneOf(survey, layouts);
  // The survey took times without an offset for UTC, so in UTC they have the day that the log gives.
  const since = new Calendar(survey.hasLocalTimes ? 'UTC' : zone).spanAt(survey.earliest).day;
  const proxy = isProxy(survey);
  const lacks = lacksOf(survey, layouts);
  const format = formatAdvice(survey, layouts);
  const profile = proxy ? proxyAdvice(survey) : collectionAdvice(survey);
  const feed = [
    `profile: ${proxy ? 'proxy' : 'collection'}`,
    ...format.lines,
    ...(survey.hasLocalTimes
      ? ["# logTimezone: UTC # The zone of the server's clock, if it is not your library's."]
      : []),
    ...profile.lines,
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
    ...format.summary,
    `Time zone: ${zone}. ${remark} Check it before the first ingest.`,
    `First day: ${since}`,
    ...profile.summary,
    ...(lacks.length > 0 ? ['', ...lacks] : []),
  ];
  return { yaml, summary };
}
