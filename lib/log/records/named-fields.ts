import type { LogRecord } from './record.js';

/** Gives the value of a field by its name in lower case. A nested field's name is its path, with dots. */
export type NamedFields = (name: string) => string | undefined;

/** What W3C logs, CloudFront, nginx and Caddy call each field. The first that a line fills is read. */
const names = {
  time: 'time_iso8601 @timestamp timestamp time_local ts time msec timestamp(ms) datetime',
  address: 'c-ip request.client_ip request.remote_ip request.remote_addr remote_addr client_ip remote_ip clientip ip',
  forwarded: 'x-forwarded-for cs(x-forwarded-for) http_x_forwarded_for x_forwarded_for forwarded_for http_x_real_ip',
  user: 'cs-username remote_user user_id username user',
  method: 'cs-method request.method request_method method',
  url: 'request_uri request.uri cs-uri-stem cs-uri request uri url path',
  query: 'cs-uri-query args query_string query',
  // CloudFront's cs(Host) is the distribution's own name, and x-host-header the one that the reader asked for.
  host: 'x-host-header cs-host cs(host) request.host http_host host vhost server_name',
  status: 'sc-status status status_code response_status',
  bytes: 'sc-bytes body_bytes_sent bytes_sent size bytes',
  referrer: 'cs(referer) cs(referrer) cs-referer http_referer http_referrer request.headers.referer referer referrer',
  agent:
    'cs(user-agent) cs-user-agent http_user_agent request.headers.user-agent user_agent user-agent useragent agent',
};
const lists = Object.fromEntries(Object.entries(names).map(([field, list]) => [field, list.split(' ')])) as Record<
  keyof typeof names,
  string[]
>;

/** CloudFront escapes the percent sign of what was escaped already. */
const unescapedOnce = (text: string | undefined): string | undefined => text?.replace(/%25(?=[\da-f]{2})/gi, '%');

export function recordOf(fields: NamedFields): LogRecord {
  /** '' for a field that is there and empty. */
  function read(field: keyof typeof names): string | undefined {
    const values = lists[field].map(fields).filter((value) => value !== undefined);
    return values.find((value) => value !== '' && value !== '-') ?? (values.length > 0 ? '' : undefined);
  }
  const asRequested =
    fields('x-edge-location') === undefined ? (text?: string): string | undefined => text : unescapedOnce;
  const [date, clock] = [fields('date'), fields('time') ?? ''];
  const logged = asRequested(read('url'));
  // nginx's `request` is a whole request line.
  const [, method, url = logged] = /^([A-Z]+) (.*?)(?: HTTP\/[\d.]+)?$/s.exec(logged ?? '') ?? [];
  const query = asRequested(read('query'))?.replace(/^\?/, '');
  return {
    // A date and a time in two fields are the W3C's, which are always in UTC.
    time: date && /^\d\d:\d\d:[\d.]+$/.test(clock) ? `${date}T${clock}Z` : read('time'),
    address: read('address'),
    forwarded: read('forwarded')?.replace(/,(?:\+|%20)/g, ','),
    user: read('user'),
    method: read('method') || method || /^[A-Z]+(?= )/.exec(fields('request') ?? '')?.[0],
    url: query && url && !url.includes('?') ? `${url}?${query}` : url,
    host: read('host'),
    status: read('status'),
    bytes: read('bytes'),
    referrer: read('referrer'),
    agent: read('agent'),
  };
}
