import { FormatError } from '../time-format.js';
import { formatOfNginx, isNginxFormat } from './nginx.js';

const common = '%h %l %u %t "%r" %>s %b';
const combined = `${common} "%{Referer}i" "%{User-Agent}i"`;
// After the time come the balancer, the client, the target, three durations, two statuses and the bytes received.
const loadBalancer = '%{iso8601}t %l %h %l %l %l %l %s %l %l %b "%r" "%{User-Agent}i" %{Further}i';

/** Formats that can be given by name: Apache's own, and those of AWS's load balancers and S3. */
const nicknames: ReadonlyMap<string, string> = new Map([
  ['common', common],
  ['combined', combined],
  ['combinedio', `${combined} %I %O`],
  ['vhost_common', `%v ${common}`],
  ['vhost_combined', `%v:%p ${combined}`],
  ['alb', `%l ${loadBalancer}`],
  ['elb', loadBalancer],
  ['s3', '%l %l %t %h %l %l %l %l "%r" %s %l %b %l %l %l "%{Referer}i" "%{User-Agent}i" %{Further}i'],
]);

const QUOTED = /"((?:[^"\\]|\\.)*)"/.source;
const CUSTOM_LOG = new RegExp(
  `^(?:Custom|Global)Log\\s+(?:${QUOTED}|\\S+)\\s+(${QUOTED}|\\S+)(?:\\s+"?(?:env|expr)=.*)?$`,
  'is',
);
const WITH_NICKNAME = new RegExp(`^${QUOTED}(?:\\s+[\\w.-]+)?$`);

/** A `CustomLog` line names its file, and then gives a format or the nickname of one. */
function formatOfCustomLog(line: string): string {
  const format = CUSTOM_LOG.exec(line)?.[2];
  if (format === undefined) return line;
  const name = format.replaceAll('"', '');
  if (format.includes('%') || nicknames.has(name.toLowerCase())) return format;
  throw new FormatError(
    `the CustomLog line only names the format ${name}: paste the LogFormat line that ends in ${name}`,
  );
}

/** Takes the format itself, in `LogFormat`'s terms, out of a line as it stands in EZproxy's, Apache's or nginx's config. */
export function formatOfPastedLine(pasted: string): string {
  const text = pasted
    .replace(/[“”]/g, '"')
    .replace(/\\\r?\n/g, '')
    .trim();
  const line = formatOfCustomLog(text).replace(/^LogFormat\s+/i, '');
  const inner = isNginxFormat(line) ? formatOfNginx(line) : (WITH_NICKNAME.exec(line)?.[1] ?? line);
  const format = nicknames.get(inner.toLowerCase()) ?? inner;
  return format.replace(/\\([t"\\])/g, (_, letter: string) => (letter === 't' ? '\t' : letter)).replace(/ +/g, ' ');
}
