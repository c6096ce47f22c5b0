import { stepNames } from '../aws/deployment/bundle-layout.js';
import { redrive } from '../aws/redrive.js';
import { sendAll, sqsClient } from '../aws/sqs.js';
import { readManifest } from '../lake/manifest.js';
import { failedUploads } from '../pipeline/retry.js';
import { checkUnusedConfig, type LakeOptions } from './options.js';
import { openStack } from './stack.js';
import { counted, print, printable } from './terminal.js';

/** Has the stack read its failed files again, and hands each step its dead letters. */
export async function retryOnStack(name: string, options: LakeOptions): Promise<number> {
  await checkUnusedConfig(options);
  const { lake, output } = await openStack(name);
  // Refuses a newer format.
  await readManifest(lake);
  const sqs = sqsClient();

  const uploads = await failedUploads(lake, new Date());
  const requests = uploads.map((upload) => ({ MessageBody: JSON.stringify({ job: 'retry', upload }) }));
  // One to a call: that of a large zip can fill SQS's limit for a batch.
  for (const request of requests) await sendAll(sqs, output('splitQueue'), [request]);
  if (uploads.length === 0) await print('No file has failed.\n');
  else {
    const names = uploads.map((upload) => `  ${printable(upload.name)}\n`).join('');
    await print(`Asked the stack to read ${counted(uploads.length, 'failed file')} again:\n${names}`);
  }

  let deadLetters = 0;
  for (const step of stepNames) {
    const moved = await redrive(sqs, output(`${step}DeadLetters`), output(`${step}Queue`));
    if (moved > 0) await print(`Sent ${counted(moved, 'dead letter')} back to ${step}.\n`);
    deadLetters += moved;
  }
  if (deadLetters === 0) await print('There are no dead letters.\n');
  if (uploads.length + deadLetters > 0) await print(`To follow it, run: carrel status --stack ${name}\n`);
  return 0;
}
