import { ACCOUNT, REGION } from './moto.js';

const arn = (service, resource) => `arn:aws:${service}:${REGION}:${ACCOUNT}:${resource}`;

/** Calls whose IAM action has another name. */
const ACTION_OF = {
  SendMessageBatch: 'SendMessage',
  GetColumnStatisticsForPartition: 'GetPartition',
  GetColumnStatisticsForTable: 'GetTable',
};

function unescapeXml(text) {
  const entities = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
  return text.replaceAll(/&(\w+);/g, (_, name) => entities[name]);
}

function s3Needs(method, url, body) {
  const [, bucket, ...path] = url.pathname.split('/');
  const key = decodeURIComponent(path.join('/'));
  const object = (name) => `arn:aws:s3:::${bucket}/${name}`;
  const has = (parameter) => url.searchParams.has(parameter);
  if (has('delete')) {
    return [...body.toString().matchAll(/<Key>(.*?)<\/Key>/g)].map(([, name]) => [
      's3:DeleteObject',
      object(unescapeXml(name)),
    ]);
  }
  if (has('notification')) return [['s3:GetBucketNotification', `arn:aws:s3:::${bucket}`]];
  if (key === '') return [[has('location') ? 's3:GetBucketLocation' : 's3:ListBucket', `arn:aws:s3:::${bucket}`]];
  if (method === 'DELETE') return [[has('uploadId') ? 's3:AbortMultipartUpload' : 's3:DeleteObject', object(key)]];
  if (method === 'PUT' || method === 'POST') return [['s3:PutObject', object(key)]];
  return [[has('versionId') ? 's3:GetObjectVersion' : 's3:GetObject', object(key)]];
}

/** The pairs of IAM action and resource that a call needs. */
export function needsOf({ service, operation, method, url, body }, athena) {
  if (service === 's3') return s3Needs(method, url, body);
  if (service === 'cloudformation') {
    const form = new URLSearchParams(body.toString());
    return [[`cloudformation:${form.get('Action')}`, arn(service, `stack/${form.get('StackName')}/id`)]];
  }
  if (service === 'sns') {
    const form = new URLSearchParams(body.toString());
    return [[`sns:${form.get('Action')}`, form.get('TopicArn')]];
  }
  if (service === 'lambda') {
    return [['lambda:GetEventSourceMapping', arn(service, `event-source-mapping:${url.pathname.split('/').pop()}`)]];
  }
  const input = JSON.parse(body.toString());
  if (service === 'monitoring') {
    return input.AlarmNames.map((name) => [`cloudwatch:${operation}`, arn('cloudwatch', `alarm:${name}`)]);
  }
  const resources = {
    sqs: () => arn(service, input.QueueUrl.split('/').pop()),
    secretsmanager: () =>
      input.SecretId.startsWith('arn:') ? input.SecretId : arn(service, `secret:${input.SecretId}-Ab12Cd`),
    athena: () => arn(service, `workgroup/${athena.workgroupOf(input)}`),
    glue() {
      const table = input.TableName ?? input.Name ?? '*';
      return arn(
        service,
        input.DatabaseName ? `table/${input.DatabaseName}/${table}` : input.Name ? `database/${input.Name}` : 'catalog',
      );
    },
  };
  return [[`${service}:${ACTION_OF[operation] ?? operation}`, resources[service]()]];
}

function matches(patterns, text) {
  return [patterns].flat().some((pattern) => {
    const literals = pattern.split('*').map((literal) => literal.replaceAll(/[^\w?]/g, '\\$&').replaceAll('?', '.'));
    return new RegExp(`^${literals.join('.*')}$`, 's').test(text);
  });
}

/** Whether identity policy statements allow an action. A statement with a condition is taken to allow nothing. */
export function allows(statements, action, resource) {
  return statements.some(
    ({ Effect, Action, Resource, Condition }) =>
      Effect === 'Allow' && !Condition && matches(Action, action) && matches(Resource, resource),
  );
}
