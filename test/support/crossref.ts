import { once } from 'node:events';
import { createServer } from 'node:http';

const MAX_URL = 4096;
const PARAMETERS = ['filter', 'rows', 'mailto'];

/** A made-up record of an article, in the shape that Crossref gives. */
export const article = (doi, more = {}) => ({
  DOI: doi,
  type: 'journal-article',
  title: [`On <i>${doi.split('/').at(-1)}</i>`],
  'container-title': ['Tides &amp; Shores'],
  ISSN: ['0999-0011'],
  'issn-type': [{ type: 'print', value: '0999-0011' }],
  issued: { 'date-parts': [[2021, 3]] },
  ...more,
});

/** Knows every DOI and PII. */
export const anyWork = (id) =>
  id.startsWith('10.') ? article(id) : article(`10.1016/${id}`, { 'alternative-id': [id] });

export const errorPage = (status, headers = {}) => ({
  status,
  headers: { 'content-type': 'text/html', ...headers },
  body: `<html><body><h1>${status}</h1></body></html>`,
});

const json = (status, body) => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});
const ok = (type, message) => json(200, { status: 'ok', 'message-type': type, 'message-version': '1.0.0', message });

export const invalid = (type, value) =>
  json(400, { status: 'failed', 'message-type': 'validation-failure', message: [{ type, value, message: type }] });

/** Filters of one name are alternatives, and filters of different names must all hold. */
function list(parameters, filters, find) {
  const unknown = [...parameters.keys()].find((name) => !PARAMETERS.includes(name));
  if (unknown) return invalid('unknown-parameter', unknown);
  const bad = filters.find((filter) => !/^(?:doi:10\.\d{4,9}\/.+|alternative-id:.+)$/.test(filter));
  if (bad) return invalid(bad.startsWith('doi:') ? 'doi-not-valid' : 'filter-not-available', bad);
  const rows = Number(parameters.get('rows') ?? 20);
  if (!(rows <= 1000)) return invalid('integer-not-valid', rows);
  const isMixed = new Set(filters.map((filter) => filter.split(':')[0])).size > 1;
  const items = isMixed ? [] : filters.flatMap((filter) => find(filter.replace(/^[^:]+:/, '')) ?? []).reverse();
  return ok('work-list', { 'total-results': items.length, 'items-per-page': rows, items: items.slice(0, rows) });
}

/**
 * Serves Crossref's `/works` on a loopback port. `find` gives the records of a DOI or an alternative id. `intercept`
 * may answer a request in its place, or hold it up. `requests` lists what arrived.
 */
export async function startCrossref({ find = anyWork, intercept = () => undefined, perSecond = 1000 } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const doi = pathname.startsWith('/works/') ? decodeURIComponent(pathname.slice('/works/'.length)) : undefined;
    const filters = searchParams.get('filter')?.split(',') ?? [];
    const ids = doi ? [doi] : filters.map((filter) => filter.replace(/^[^:]+:/, ''));
    const seen = { url: request.url, headers: request.headers, ids, isSingle: Boolean(doi), at: performance.now() };
    requests.push(seen);
    function answer() {
      if (request.url.length > MAX_URL) return errorPage(414);
      if (pathname === '/works') return list(searchParams, filters, find);
      const record = doi && find(doi);
      return record
        ? ok('work', record)
        : { status: 404, headers: { 'content-type': 'text/plain' }, body: 'Resource not found.' };
    }
    const { status, headers, body } = (await intercept(seen, requests.length)) ?? answer();
    const limits = { 'x-rate-limit-limit': perSecond, 'x-rate-limit-interval': '1s', 'x-concurrency-limit': 1 };
    response.writeHead(status, { ...limits, ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    api: `http://127.0.0.1:${server.address().port}`,
    requests,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
