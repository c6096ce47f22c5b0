import { describe, expect, it } from 'vitest';
import { checkFormat } from '../../lib/log/line-reader.js';
import { itGives } from '../support/cases.js';
import { oneFeed, TestLake, totals } from '../support/lake.js';
import { BROWSER, CRAWLER } from '../support/logs.js';
import { deliver } from '../support/queues.js';

const CLF = '[12/Mar/2024:09:15:02 +0000]';
const REQUEST = '"GET /a?q=b%20c HTTP/1.1"';
const row = { ts: '2024-03-12T09:15:02Z', url: 'https://lib.example.edu/a?q=b%20c', status: 200, on_campus: true };
const give = (format, log, more = {}, outcomes = undefined) => ({
  feed: { format, host: 'lib.example.edu', campus: ['192.0.2.0/24'] },
  log: [log].flat().map((each) => (typeof each === 'string' ? each : JSON.stringify(each))),
  rows: [{ ...row, ...more }],
  outcomes,
});
const nginx = {
  remote_addr: '192.0.2.1',
  remote_user: 'ann',
  status: '200',
  body_bytes_sent: '9',
  http_user_agent: BROWSER,
};
const signedIn = { visitor_kind: 'user' };
const top = { timezone: 'America/New_York' };

describe('detected', () => {
  itGives(
    {
      "nginx's JSON, with a request line": give(
        undefined,
        [
          { ...nginx, time_local: CLF.slice(1, -1), request: REQUEST.slice(1, -1) },
          { ...nginx, time_local: CLF.slice(1, -1), request: 'GET /b HTTP/1.1', http_user_agent: CRAWLER },
        ],
        signedIn,
        { kept: 1, bot: 1 },
      ),
      "nginx's JSON, in pieces": give(
        undefined,
        { ...nginx, time_iso8601: '2024-03-12T10:15:02+01:00', request_method: 'GET', uri: '/a', args: 'q=b%20c' },
        signedIn,
      ),
      "Caddy's JSON": give(
        undefined,
        {
          ts: 1710234902.25,
          request: {
            remote_ip: '10.0.0.2',
            client_ip: '192.0.2.1',
            method: 'GET',
            host: 'lib.example.edu',
            uri: '/a?q=b%20c',
            headers: { 'User-Agent': [BROWSER] },
          },
          user_id: '',
          size: 9,
          status: 200,
        },
        { visitor_kind: 'address', bytes: 9 },
      ),
      "CloudFront's JSON": give(undefined, {
        date: '2024-03-12',
        time: '09:15:02',
        'x-edge-location': 'FRA2',
        'c-ip': '192.0.2.1',
        'cs-method': 'GET',
        'cs(Host)': 'd1.cloudfront.net',
        'x-host-header': 'lib.example.edu',
        'cs-uri-stem': '/a',
        'cs-uri-query': 'q=b%2520c',
        'sc-status': '200',
        'cs(User-Agent)': encodeURI(BROWSER),
      }),
      'a classic load balancer': give(
        undefined,
        `2024-03-12T09:15:02.000000Z lb 192.0.2.1:28 10.0.0.1:80 0.1 0.1 0.1 200 200 0 9 "GET https://lib.example.edu:443/a?q=b%20c HTTP/1.1" "${BROWSER}" - -`,
      ),
      "Squid's, with a tunnel": give(
        undefined,
        [
          '1710234902.000      7 192.0.2.1 TCP_MISS/200 9 GET https://lib.example.edu/a?q=b%20c ann HIER_DIRECT/203.0.113.2 text/html',
          '1710234903.000  7 192.0.2.1 TCP_TUNNEL/200 9 CONNECT db.example.com:443 ann HIER_DIRECT/203.0.113.2 -',
        ],
        signedIn,
        { kept: 1, excluded: 1 },
      ),
      'an ISO time first': give(undefined, `2024-03-12T09:15:02+00:00 192.0.2.1 - ann ${REQUEST} 200 9`, signedIn),
      'tabs between the fields': give(undefined, `192.0.2.1\t-\tann\t${CLF}\t${REQUEST}\t200\t9`, signedIn),
      'comments before the lines': give(undefined, ['# rotated', `192.0.2.1 - ann ${CLF} ${REQUEST} 200 9`], signedIn),
    },
    top,
  );
});

describe('pasted', () => {
  itGives(
    {
      vhost_combined: give(
        'vhost_combined',
        `lib.example.edu:443 192.0.2.1 - - ${CLF} ${REQUEST} 200 9 "-" "${BROWSER}"`,
      ),
      'a CustomLog line with a nickname': give(
        'CustomLog "|/usr/bin/rotatelogs /var/log/a 86400" common env=!quiet',
        `192.0.2.1 - - ${CLF} ${REQUEST} 200 9`,
      ),
      'the last status, before the first': give('%h %t "%r" %s %>s %T', `192.0.2.1 ${CLF} ${REQUEST} 302 200 0.013`),
      'rare fields of mod_log_config': give(
        '%h %{c}L %{hextid}P %{a}^ti %{b}^to %{remote}p %k %X %t "%r" %s',
        `192.0.2.1 aB+c 7f2a - - 51000 0 + ${CLF} ${REQUEST} 200`,
      ),
      'a log_format over several lines': give(
        `log_format main escape=default '$remote_addr [$time_iso8601] $msec ' # times\n  '$request_method $scheme://$host$request_uri $status $request_time';`,
        '192.0.2.1 [2024-03-12T09:15:02+00:00] 1710234902.000 GET https://lib.example.edu/a?q=b%20c 200 0.004',
      ),
      'a log_format of JSON': give(
        `log_format j escape=json '{"at":"$time_local","ip":"$remote_addr","r":"$request","s":$status}';`,
        { at: CLF.slice(1, -1), ip: '192.0.2.1', r: REQUEST.slice(1, -1), s: 200 },
      ),
      'further fields after the format': give('common', `192.0.2.1 - - ${CLF} ${REQUEST} 200 9 0.013 "x y"`),
      'a list of formats': give(['%h %t "%r" %s', '%t %h "%r" %s'], `${CLF} 192.0.2.1 ${REQUEST} 200`),
    },
    top,
  );

  it.each([
    ['CustomLog logs/access_log mine', 'paste the LogFormat line that ends in mine'],
    ['#Fields: time c-ip cs-uri-stem', 'must name date, time and cs-uri-stem'],
  ])('refuses %s', (format, message) => {
    expect(() => checkFormat(format)).toThrow(message);
  });
});

it.each([
  ['in one process', (lake, files) => lake.ingest(files, { chunkBytes: 60 })],
  ['through queues', (lake, files) => deliver(lake, files, { chunkBytes: 60, choices: [3, 7, 1] })],
])('follows a W3C log whose fields change, in chunks, %s', async (_, run) => {
  const lake = new TestLake(oneFeed({ format: undefined }));
  const later = [3, 4, 5].map((page) => `2024-03-12 09:15:0${page} /${page} 192.0.2.1`);
  const log = [
    '#Fields: date time c-ip cs-uri-stem',
    '2024-03-12 09:15:02 192.0.2.1 /2',
    '#Fields: date time cs-uri-stem c-ip',
    ...later,
  ];
  await run(lake, { 'a.log': log });
  const result = await lake.read();
  expect(result.totals).toEqual(totals({ kept: 4 }));
  expect(result.requests.map(({ url }) => url)).toEqual(['/2', '/3', '/4', '/5']);
});
