import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { allows, needsOf } from './permissions.js';

/** The access key that may do anything. */
export const ROOT = 'root';

function sendJson(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/x-amz-json-1.1' }).end(JSON.stringify(body));
}

function deny(response, service, message) {
  if (!['s3', 'cloudformation', 'sns'].includes(service)) {
    return sendJson(response, 400, { __type: 'AccessDeniedException', message });
  }
  const code = service === 'sns' ? 'AuthorizationError' : 'AccessDenied';
  const error = `<Error><Code>${code}</Code><Message>${message}</Message></Error>`;
  response.writeHead(403, { 'content-type': 'text/xml' });
  response.end(service === 's3' ? error : `<ErrorResponse>${error}</ErrorResponse>`);
}

/** Passes a call on to moto, and returns its whole answer. */
async function forward(endpoint, { url, method, headers }, body) {
  const { hostname, port } = new URL(endpoint);
  const { expect: _expect, 'transfer-encoding': _encoding, ...kept } = headers;
  const options = {
    hostname,
    port,
    path: url,
    method,
    headers: { ...kept, 'content-length': body.length },
    agent: false,
  };
  const [answer] = await once(httpRequest(options).end(body), 'response');
  const { connection: _connection, ...answered } = answer.headers;
  return { status: answer.statusCode, headers: answered, body: await buffer(answer) };
}

/**
 * The one endpoint that Carrel's code sees. moto enforces no policy, so the gateway holds each call to the
 * statements in `principals` under its access key. It passes Athena's calls to `athena`, answers Lambda's from
 * `stack`, and passes the rest to moto. `calls` lists those, with the size of each answer.
 */
export async function startGateway(motoEndpoint) {
  const gateway = { principals: new Map(), denied: [], calls: [], athena: undefined, stack: undefined };
  // A call to S3 is atomic, but moto's listing fails if another thread deletes a key meanwhile. So they take turns.
  let s3Turn = Promise.resolve();
  // Trino asks for each day's files again in every scan, and moto is slow. Its answers hold until something is written.
  const reads = new Map();

  function inS3({ method, url, headers }, principal, pass) {
    const isRead = method === 'GET' || method === 'HEAD';
    const key = isRead && principal === 'query' && `${method} ${url} ${headers.range}`;
    if (!isRead) reads.clear();
    if (reads.has(key)) return reads.get(key);
    s3Turn = s3Turn.then(pass, pass);
    if (key) reads.set(key, s3Turn);
    return s3Turn;
  }

  async function serve(request, response) {
    const body = await buffer(request);
    // A signed link has its credential in the query.
    const signature = request.headers.authorization ?? decodeURIComponent(request.url);
    const [, principal, service] = /Credential=([^/]+)\/\d+\/[^/]+\/([^/]+)/.exec(signature);
    const operation = request.headers['x-amz-target']?.split('.').pop();
    if (principal !== ROOT) {
      const call = { service, operation, method: request.method, url: new URL(request.url, motoEndpoint), body };
      const statements = gateway.principals.get(principal) ?? [];
      const refused = needsOf(call, gateway.athena).find((need) => !allows(statements, ...need));
      if (refused) {
        gateway.denied.push(`${principal} may not ${refused.join(' on ')}`);
        return deny(response, service, gateway.denied.at(-1));
      }
    }
    if (service === 'lambda') {
      return sendJson(response, 200, { State: gateway.stack.find(request.url.split('/').pop()).State });
    }
    const { method, url } = request;
    if (service === 'athena')
      return sendJson(response, 200, gateway.athena.answer(operation, JSON.parse(body.toString())));
    const pass = () => forward(motoEndpoint, request, body);
    const answer = await (service === 's3' ? inS3(request, principal, pass) : pass()).catch(() => undefined);
    if (!answer) return response.destroy();
    gateway.calls.push({ principal, service, operation, method, url, bytes: answer.body.length });
    response.writeHead(answer.status, answer.headers).end(answer.body);
  }

  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    serve(request, response).catch(({ message }) =>
      sendJson(response, 400, { __type: 'InvalidRequestException', message }),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return Object.assign(gateway, {
    endpoint: `http://127.0.0.1:${server.address().port}`,
    forgetReads: () => reads.clear(),
    async stop() {
      server.close().closeAllConnections();
    },
  });
}
