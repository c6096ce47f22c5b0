/** nginx's variables that mean something to Carrel, as `LogFormat` spells them. */
const variables: ReadonlyMap<string, string> = new Map(
  Object.entries({
    remote_addr: '%a',
    realip_remote_addr: '%{c}a',
    proxy_protocol_addr: '%{X-Forwarded-For}i',
    proxy_add_x_forwarded_for: '%{X-Forwarded-For}i',
    remote_user: '%u',
    time_local: '%{%d/%b/%Y:%H:%M:%S %z}t',
    time_iso8601: '%{iso8601}t',
    msec: '%{sec}t.%{fraction}n',
    request: '%r',
    request_method: '%m',
    request_uri: '%U',
    uri: '%U',
    document_uri: '%U',
    args: '%q',
    query_string: '%q',
    status: '%>s',
    body_bytes_sent: '%b',
    bytes_sent: '%O',
    host: '%v',
    server_name: '%v',
    server_protocol: '%H',
  }),
);

const VARIABLE = /\$(?:\{(\w+)\}|(\w+))/g;

export function isNginxFormat(line: string): boolean {
  return /^log_format\s/.test(line) || /\$\{?(?:time_local|time_iso8601|msec)\b/.test(line);
}

/** The text of a `log_format` directive, which is a name and then any number of strings that nginx joins. */
function joinedStrings(line: string): string {
  const strings = line.replace(/^log_format\s+\S+\s+(?:escape=\w+\s+)?/, '');
  if (strings === line && !line.startsWith("'")) return line;
  const parts = strings.matchAll(/#.*|'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|([^\s;]+)/g);
  return [...parts].map(([, single, double, bare]) => single ?? double ?? bare ?? '').join('');
}

function directiveOf(name: string): string {
  const header = /^http_(.+)/.exec(name)?.[1];
  return variables.get(name) ?? (header ? `%{${header.replaceAll('_', '-')}}i` : `%{${name}}n`);
}

/** Spells an nginx `log_format` as Apache's `LogFormat` would. */
export function formatOfNginx(line: string): string {
  const text = joinedStrings(line)
    .replaceAll('%', '%%')
    // A URL that is logged in pieces is read as one.
    .replace(/\$scheme:\/\/\$\w+(?::\$server_port)?\$(?:request_)?uri\b/, '$$uri')
    .replace(/\$is_args\$(?:args|query_string)\b/, '');
  // Where a format has several times, or both spellings of the URL, the fuller one is read.
  const time = ['time_iso8601', 'time_local', 'msec'].find((name) => new RegExp(`\\$\\{?${name}\\b`).test(text));
  const isSpare = (name: string): boolean =>
    (/^(?:time_local|msec)$/.test(name) && name !== time) ||
    (/^(?:uri|args|query_string)$/.test(name) && text.includes('$request_uri'));
  return text
    .replace(VARIABLE, (_, braced, bare) => (isSpare(braced ?? bare) ? '%{spare}n' : directiveOf(braced ?? bare)))
    .replace('[%{%d/%b/%Y:%H:%M:%S %z}t]', '%t');
}
