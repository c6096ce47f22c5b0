import { once } from 'node:events';
import { createServer } from 'node:http';

/** Each has characters that a URL must escape, and a word that survives any escaping. */
export const CREDENTIALS = {
  customerId: 'walrus 00123',
  requestorId: 'narwhal@example.edu',
  apiKey: 'beluga+Key/9==',
};
export const ANY_SECRET = /walrus|narwhal|beluga|127\.0\.0\.1|customer_id=|https?(:|%3A)/i;

const MESSAGES = {
  1000: 'Service Not Available',
  1010: 'Service Busy',
  1011: 'Report Queued for Processing',
  1020: 'Client has made too many requests',
  2000: 'Requestor Not Authorized to Access Service',
  2010: 'Requestor is Not Authorized to Access Usage for Institution',
  2020: 'APIKey Invalid',
  3000: 'Report Not Supported',
  3020: 'Invalid Date Arguments',
  3030: 'No Usage Available for Requested Dates',
  3031: 'Usage Not Ready for Requested Dates',
  3032: 'Usage No Longer Available for Requested Dates',
  3040: 'Partial Data Returned',
};

export const exception = (Code, more = {}) => ({ Code, Message: MESSAGES[Code] ?? 'Something else', ...more });

export const json = (status, body, headers = {}) => ({
  status,
  headers: { 'content-type': 'application/json', ...headers },
  body: JSON.stringify(body),
});

const lastDay = (month) => new Date(Date.UTC(month.slice(0, 4), month.slice(5), 0)).toISOString().slice(0, 10);

function monthsOf(begin, end) {
  const months = [];
  for (const day = new Date(`${begin}-01`); day <= new Date(`${end}-01`); day.setUTCMonth(day.getUTCMonth() + 1))
    months.push(day.toISOString().slice(0, 7));
  return months;
}

function itemOf(release, id, counts) {
  const named = { TR: { Title: 'Tides', Publisher: 'Tidal Press' }, DR: { Database: 'Shores' } }[id.slice(0, 2)];
  const item = { Platform: 'Tidal', ...named };
  const attributes = { Data_Type: 'Journal', Access_Method: 'Regular' };
  if (release === '5.1') {
    const Performance = { Total_Item_Requests: Object.fromEntries(counts) };
    return { ...item, Attribute_Performance: [{ ...attributes, Performance }] };
  }
  const Performance = counts.map(([month, Count]) => ({
    Period: { Begin_Date: `${month}-01`, End_Date: lastDay(month) },
    Instance: [{ Metric_Type: 'Total_Item_Requests', Count }],
  }));
  return { ...item, ...attributes, Performance };
}

/** A made-up report in answer to a request. Each month of `used` has its own number as its count: 3 for March. */
export function reportFor({ release, report, months }, { used = months, exceptions = [], header = {} } = {}) {
  const dates = { Begin_Date: `${months[0]}-01`, End_Date: lastDay(months.at(-1)) };
  const counts = used.map((month) => [month, Number(month.slice(5))]);
  return {
    Report_Header: {
      Report_ID: report,
      Release: release === '5.1' ? '5.1' : '5',
      Created_By: 'Tidal Press',
      Report_Filters: release === '5.1' ? dates : Object.entries(dates).map(([Name, Value]) => ({ Name, Value })),
      ...(exceptions.length > 0 && { Exceptions: exceptions }),
      ...header,
    },
    Report_Items: counts.length > 0 ? [itemOf(release, report, counts)] : [],
  };
}

/**
 * Serves both releases of SUSHI on a loopback port, with use from `first` to `last` except in the months of `unused`.
 * `intercept` may answer a request in its place, or hold it up. `requests` lists what arrived.
 */
export async function startSushi({
  first = '2000-01',
  last = '2999-12',
  unused = [],
  offered = ['TR', 'DR', 'PR'],
  lists = false,
  intercept = () => undefined,
} = {}) {
  const requests = [];
  let underWay = 0;

  function answer(seen) {
    const { parameters, release, report, months } = seen;
    if (parameters.requestor_id !== CREDENTIALS.requestorId) return json(401, exception(2000));
    if (parameters.customer_id !== CREDENTIALS.customerId) return json(403, exception(2010));
    if (parameters.api_key !== CREDENTIALS.apiKey) return json(401, exception(2020));
    const listed = offered.map((Report_ID) => ({
      Report_ID,
      First_Month_Available: first,
      Last_Month_Available: last,
    }));
    if (report === '' && lists) return json(200, listed);
    if (!offered.includes(report)) return release === '5.0' && report ? json(404, exception(3000)) : { status: 404 };
    const ready = months.filter((month) => month >= first && month <= last);
    const used = ready.filter((month) => !unused.includes(month));
    const codes = [months[0] < first && 3032, months.at(-1) > last && 3031, ready[0] && !used[0] && 3030];
    return json(200, reportFor(seen, { used, exceptions: codes.filter(Boolean).map((code) => exception(code)) }));
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const parameters = Object.fromEntries(searchParams);
    const [, prefix, id = ''] = /^(\/r51)?\/reports(?:\/([a-z\d_]+))?$/.exec(pathname) ?? [];
    const seen = {
      url: `http://${request.headers.host}${request.url}`,
      parameters,
      release: prefix ? '5.1' : '5.0',
      report: id.toUpperCase(),
      months: monthsOf(parameters.begin_date?.slice(0, 7), parameters.end_date?.slice(0, 7)),
      alongside: underWay++,
    };
    requests.push(seen);
    const turn = requests.filter(({ report }) => report).length;
    const { status, headers, body, hangsUp } = (await intercept(seen, id ? turn : 0)) ?? answer(seen);
    underWay--;
    if (hangsUp) response.writeHead(status, headers).write(body, () => response.destroy());
    else response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    /** The requests for reports, each as `TR 2024-01 2024-03`. */
    asked: () => requests.flatMap(({ report, months }) => (report ? `${report} ${months[0]} ${months.at(-1)}` : [])),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The text of a vendors file. JSON is YAML too. */
export const vendorsText = (...vendors) =>
  JSON.stringify({
    vendors: vendors.map((vendor) => ({
      database: 'JSTOR',
      release: '5.0',
      reports: ['TR'],
      ...CREDENTIALS,
      ...vendor,
    })),
  });
