import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { REGION } from './moto.js';
import { freePort, startServer } from './processes.js';
import { tool } from './tools.js';

function properties(values) {
  return Object.entries(values)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('');
}

function hiveCatalog(aws) {
  return properties({
    'connector.name': 'hive',
    'hive.metastore': 'glue',
    'hive.metastore.glue.endpoint-url': aws,
    'hive.metastore.glue.region': REGION,
    'hive.metastore.glue.aws-access-key': 'query',
    'hive.metastore.glue.aws-secret-key': 'testing',
    'hive.s3.endpoint': aws,
    'hive.s3.region': REGION,
    'hive.s3.path-style-access': true,
    'hive.s3.ssl.enabled': false,
    // Moto answers one request at a time, and on a busy machine takes longer than the default of 5 seconds.
    'hive.s3.socket-timeout': '2m',
    'hive.s3.aws-access-key': 'query',
    'hive.s3.aws-secret-key': 'testing',
    'hive.partition-projection-enabled': true,
    'hive.timestamp-precision': 'MILLISECONDS',
    'hive.parquet.time-zone': 'UTC',
    // The tables have none, and Trino would ask moto for those of each day.
    'hive.table-statistics-enabled': false,
    'hive.security': 'allow-all',
  });
}

/** Keeps a BIGINT whole: `JSON.parse` would round it. */
function parseExactly(text) {
  return JSON.parse(
    text.replaceAll(/"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token)),
  );
}

/** Runs `sql` by Trino's client protocol. Throws with Trino's message if it fails. */
async function execute(url, sql, schema) {
  const headers = { 'X-Trino-User': 'carrel', 'X-Trino-Catalog': 'awsdatacatalog', 'X-Trino-Schema': schema };
  const result = { columns: [], rows: [] };
  let response = await fetch(`${url}/v1/statement`, { method: 'POST', headers, body: sql });
  for (;;) {
    const page = parseExactly(await response.text());
    if (page.error) throw new Error(`${page.error.errorName}: ${page.error.message}`);
    result.columns = page.columns ?? result.columns;
    for (const row of page.data ?? []) result.rows.push(row);
    if (!page.nextUri) return result;
    response = await fetch(page.nextUri, { headers });
  }
}

/** Starts Trino, Athena's engine. As Athena does, it reads Glue and S3 (at `aws`) with the query policy's rights. */
export async function startTrino(folder, aws) {
  const prefix = await tool('trino');
  const server = join(prefix, 'opt', 'trino-server');
  const home = join(folder, 'trino');
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;

  await mkdir(join(home, 'catalog'), { recursive: true });
  await mkdir(join(home, 'plugin'));
  await symlink(join(server, 'plugin', 'hive'), join(home, 'plugin', 'hive'));
  await writeFile(join(home, 'catalog', 'awsdatacatalog.properties'), hiveCatalog(aws));
  await writeFile(
    join(home, 'config.properties'),
    properties({
      coordinator: true,
      'node-scheduler.include-coordinator': true,
      'node.environment': 'test',
      'node.bind-ip': '127.0.0.1',
      'node.internal-address': '127.0.0.1',
      'http-server.http.port': port,
      'http-server.log.enabled': false,
      'discovery.uri': url,
      'catalog.config-dir': join(home, 'catalog'),
      'plugin.dir': join(home, 'plugin'),
    }),
  );

  const args = [
    '-Xmx1G',
    // The server lives for minutes, too short for the optimising compiler to pay.
    '-XX:TieredStopAtLevel=1',
    '-Duser.timezone=UTC',
    '-Djdk.attach.allowAttachSelf=true',
    '-Dcom.amazonaws.sdk.disableEc2Metadata=true',
    '-Dconfig=config.properties',
    '-cp',
    join(server, 'lib', '*'),
    'io.trino.server.TrinoServer',
  ];
  const stop = await startServer(join(prefix, 'bin', 'java'), args, {
    log: join(folder, 'trino.log'),
    cwd: home,
    isReady: async () => (await execute(url, 'SELECT count(*) FROM system.runtime.nodes', 'default')).rows[0][0] > 0,
  });
  return { stop, execute: (sql, schema) => execute(url, sql, schema) };
}
