import type { Survey } from '../../../analysis/survey/log-survey.js';
import type { Layouts } from '../../../api/survey-logs.js';
import { Role } from '../../../log/format.js';
import { isFieldsLine } from '../../../log/records/readers.js';
import { type Advice, quoted } from './advice.js';

/** Without the fields that detection allows for and that this log does not have. */
function trimmed(format: string, { filled }: Survey): string {
  const head = filled.has(Role.Session) ? format : format.replace('%h %{ezproxy-session}i %u', '%h %l %u');
  return filled.has(Role.Agent) || filled.has(Role.Referrer)
    ? head
    : head.replace(/ "%\{Referer\}i" "%\{User-Agent\}i"$/, '');
}

/** No choice is made for the user, so an ingest refuses the log until one of the lines is in force. */
function question({ name, columns, choices }: NonNullable<Layouts['doubt']>, isMixed: boolean): Advice {
  const opening = 'can be read in several ways, which count different readers. Before the request, its lines have:';
  const rest = [
    ...columns.map((column) => `  ${column}`),
    "Take the # off the right one of these lines in the config, or paste the server's own LogFormat. %u is the user.",
  ];
  const lines = choices.map((choice) => `# format: ${quoted(choice)}`);
  const others = isMixed
    ? ['Other logs have other layouts. Give those a feed of their own, or list every format.']
    : [];
  return {
    lines: [
      ...[`The log ${opening}`, ...rest].map((line) => `# ${line}`),
      ...lines,
      ...others.map((line) => `# ${line}`),
    ],
    summary: [`Format: not settled. ${name} ${opening}`, ...rest, ...lines.map((line) => `  ${line}`), ...others],
  };
}

export function formatAdvice(survey: Survey, { formats, isMixed, doubt }: Layouts): Advice {
  if (doubt) return question(doubt, isMixed);
  const more = isMixed ? ', and others' : '';
  if (formats.some(isFieldsLine)) {
    return {
      lines: ['# A W3C log needs no format: each file is read by its own #Fields lines.'],
      summary: [`Format: W3C extended${more}`],
    };
  }
  const texts = formats.map((format) => trimmed(format, survey));
  const setting =
    texts.length === 1
      ? texts.map((text) => `format: ${quoted(text)}`)
      : ['format:', ...texts.map((text) => `  - ${quoted(text)}`)];
  return {
    lines: isMixed
      ? [
          "# The logs have several layouts, so each file's is detected. The first one's is:",
          ...setting.map((line) => `# ${line}`),
        ]
      : [
          "# As detected. Paste your server's LogFormat here if it differs, or delete this to have each file's detected.",
          ...setting,
        ],
    summary: [`Format: ${texts.join(' or ')}${more}`],
  };
}
