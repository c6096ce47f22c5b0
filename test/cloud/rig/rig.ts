import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AthenaClient } from '@aws-sdk/client-athena';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { GetSecretValueCommand } from '@aws-sdk/client-secrets-manager';
import { SendMessageCommand } from '@aws-sdk/client-sqs';
import { AthenaEngine } from '../../../lib/aws/athena.js';
import { S3Store } from '../../../lib/aws/s3-store.js';
import { allRows } from '../../../lib/query/engine.js';
import { athenaOver } from './athena.js';
import { deploy } from './deploy.js';
import { drain } from './event-sources.js';
import { startFunction } from './functions.js';
import { ROOT, startGateway } from './gateway.js';
import { startMoto } from './moto.js';
import { run } from './processes.js';
import { synthesise } from './synth.js';
import { startTrino } from './trino.js';

/** Two of each function, so that scans race to commit a file and days are built side by side. */
const INSTANCES = 2;

/** The template's policies by access key: `upload`, `query`, `admin`, `viewer`, and the name of each function. */
function principalsOf(stack) {
  const managed = (output) => stack.find(stack.outputs[output]).properties.PolicyDocument.Statement;
  const ofRole = (arn) =>
    stack
      .ofType('AWS::IAM::Policy')
      .filter(({ properties }) => properties.Roles.includes(stack.find(arn).Ref))
      .flatMap(({ properties }) => properties.PolicyDocument.Statement);
  return new Map([
    ['upload', managed('CarrelUploadPolicy')],
    ['query', managed('CarrelQueryPolicy')],
    ['admin', managed('CarrelAdminPolicy')],
    ['viewer', stack.outputs.CarrelViewerPolicy ? managed('CarrelViewerPolicy') : []],
    ...stack
      .ofType('AWS::Lambda::Function')
      .map(({ properties }) => [properties.Handler.split('.')[0], ofRole(properties.Role)]),
  ]);
}

async function assemble(folder, stopLater, { config, chunkBytes, lastListedDay = 'NOW+2DAYS' }) {
  const moto = stopLater(await startMoto(folder));
  const gateway = stopLater(await startGateway(moto.endpoint));
  const { endpoint } = gateway;
  // A test's own calls go past the gateway, and may write.
  moto.s3.middlewareStack.add((next) => (call) => next(call).finally(gateway.forgetReads));
  const synthesis = await synthesise(folder, { config });
  const template = JSON.parse(JSON.stringify(synthesis.template).replaceAll('NOW+2DAYS', lastListedDay));
  const stack = await deploy(moto, { ...synthesis, template });
  const { outputs } = stack;
  gateway.principals = principalsOf(stack);
  gateway.stack = stack;
  const trino = stopLater(await startTrino(folder, endpoint));
  gateway.athena = athenaOver(trino, (name) => stack.ofType('AWS::Athena::WorkGroup').some(({ Ref }) => Ref === name));

  const sources = [];
  const invocations = [];
  const env = { CARREL_CHUNK_BYTES: chunkBytes };
  const options = { folder, endpoint, assembly: synthesis.assembly, env, invocations };
  for (const { properties } of stack.ofType('AWS::Lambda::EventSourceMapping')) {
    for (let count = 0; count < INSTANCES; count++) {
      const instance = stopLater(await startFunction(stack.find(properties.FunctionName), options));
      sources.push({ instance, queueUrl: stack.find(properties.EventSourceArn).Ref, batchSize: properties.BatchSize });
    }
  }

  const credentials = { accessKeyId: 'query', secretAccessKey: 'testing' };
  const athena = new AthenaEngine(new AthenaClient({ endpoint, credentials }), {
    workgroup: outputs.CarrelWorkgroup,
    database: outputs.CarrelDatabase,
  });
  const secret = await moto.secrets.send(new GetSecretValueCommand({ SecretId: outputs.CarrelKeySecret }));
  const { Variables } = stack
    .ofType('AWS::Lambda::Function')
    .find(({ properties }) => properties.Handler === 'split.handler').properties.Environment;

  return {
    folder,
    moto,
    stack,
    gateway,
    invocations,
    key: secret.SecretString,
    raw: new S3Store(moto.s3, outputs.CarrelRawBucket),
    lake: new S3Store(moto.s3, outputs.CarrelLakeBucket),
    work: new S3Store(moto.s3, Variables.CARREL_WORK_BUCKET),
    upload: (Key, body) =>
      moto.s3.send(new PutObjectCommand({ Bucket: outputs.CarrelRawBucket, Key, Body: Buffer.from(body) })),
    drain: (clock = {}) => drain(moto, sources, clock),
    /** The rows of a query, through Carrel's Athena engine and under the query policy. */
    query: (sql) => allRows(athena, sql),
    /** All that the functions have logged. */
    logs: () => sources.map(({ instance }) => instance.log()).join(''),
    /** Runs `carrel … --stack` under one of the gateway's principals. */
    carrel: (args, principal = ROOT) =>
      run(process.execPath, ['dist/carrel.js', ...args, '--stack', synthesis.name], {
        env: { AWS_ENDPOINT_URL: endpoint, AWS_ACCESS_KEY_ID: principal },
      }),
    /** Starts the refresh's function, which then asks the loopback server `crossrefApi` in place of Crossref. */
    async startRefresh(crossrefApi) {
      const settings = { ...options, env: { CARREL_CROSSREF_API: new URL(crossrefApi).origin } };
      return stopLater(await startFunction(stack.find(outputs.CarrelRefreshFunction), settings));
    },
    /** Sends what the template's schedules send to queues. */
    async fireSchedules() {
      for (const { Arn, Input } of stack.ofType('AWS::Events::Rule').flatMap(({ properties }) => properties.Targets)) {
        if (Input) await moto.sqs.send(new SendMessageCommand({ QueueUrl: stack.find(Arn).Ref, MessageBody: Input }));
      }
    },
  };
}

/**
 * Carrel's stack for the config file `config`, running on stand-ins. Call `stop` afterwards. Trino lists every day up to
 * today, so a test of old logs can name an earlier `lastListedDay`.
 */
export async function startRig(options) {
  const folder = await mkdtemp(join(tmpdir(), 'carrel-rig-'));
  const parts = [];
  const stopLater = (part) => {
    parts.push(part);
    return part;
  };
  const stop = async () => {
    await Promise.all(parts.map((part) => part.stop()));
    await rm(folder, { recursive: true, force: true });
  };
  try {
    return { ...(await assemble(folder, stopLater, options)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
