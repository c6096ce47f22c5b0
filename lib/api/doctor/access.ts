import { AthenaClient, GetWorkGroupCommand } from '@aws-sdk/client-athena';
import { AbortMultipartUploadCommand, CreateMultipartUploadCommand } from '@aws-sdk/client-s3';
import { GetQueueAttributesCommand } from '@aws-sdk/client-sqs';
import { isDenied } from '../../aws/errors.js';
import { s3Client } from '../../aws/s3-client.js';
import { sqsClient } from '../../aws/sqs.js';
import { layout } from '../../lake/layout.js';
import type { DeployedStack } from '../stack/deployed-stack.js';
import { type Check, fail, ok, skip } from './check.js';

async function isAllowed(attempt: () => Promise<unknown>): Promise<boolean> {
  try {
    await attempt();
    return true;
  } catch (error) {
    if (isDenied(error)) return false;
    throw error;
  }
}

/** Starting an upload takes the right to write, but makes no object and no event. */
async function tryUpload({ output }: DeployedStack): Promise<void> {
  const s3 = s3Client();
  const target = { Bucket: output('rawBucket'), Key: 'carrel-doctor' };
  const { UploadId } = await s3.send(new CreateMultipartUploadCommand(target));
  await s3.send(new AbortMultipartUploadCommand({ ...target, UploadId }));
}

async function tryQuery({ lake, output }: DeployedStack): Promise<void> {
  await lake.read(layout.manifest);
  await new AthenaClient().send(new GetWorkGroupCommand({ WorkGroup: output('workgroup') }));
}

async function tryAdmin({ key, output }: DeployedStack): Promise<void> {
  await sqsClient().send(
    new GetQueueAttributesCommand({ QueueUrl: output('buildQueue'), AttributeNames: ['QueueArn'] }),
  );
  await key();
}

/** Which of the managed policies' abilities the caller has, by a harmless call or two from each. */
export function accessChecks(stack: DeployedStack): Check[] {
  const abilities = [
    { name: 'upload', attempt: tryUpload, policy: 'CarrelUploadPolicy', what: 'upload logs', lacking: skip },
    { name: 'query', attempt: tryQuery, policy: 'CarrelQueryPolicy', what: 'query and see the status', lacking: fail },
    { name: 'admin', attempt: tryAdmin, policy: 'CarrelAdminPolicy', what: 'rebuild, retry and forget', lacking: skip },
  ];
  return abilities.map(({ name, attempt, policy, what, lacking }) => ({
    name: `${name} access`,
    run: async () =>
      (await isAllowed(() => attempt(stack)))
        ? ok(`You may ${what}.`)
        : lacking(`You may not ${what}. That takes ${policy}.`),
  }));
}
