import { buildQueue } from '../../lambdas/support/queues.js';

// Each stands between a handler and the cloud, and makes its calls those of a pipeline with one mistake in it.

export async function daysBeforeLedger(process, action, input) {
  if (process.name === 'scan' && action === 'PutObject' && input.Key.startsWith('logs/')) {
    process.hasAsked = false;
    await buildQueue().send(JSON.parse(input.Body).versions.flatMap(({ days }) => days));
    process.hasAsked = true;
  } else if (action === 'SendMessageBatch' && process.hasAsked) {
    process.hasAsked = false;
    return {};
  }
  return process.call(action, input);
}

export async function fingerprintBeforeTables(process, action, input) {
  if (process.name !== 'build' || action !== 'PutObject') return process.call(action, input);
  if (input.Key.endsWith('/symlink.txt') && input.Body.length > 0) {
    process.links = [...(process.links ?? []), input];
    return {};
  }
  if (!input.Key.startsWith('days/')) return process.call(action, input);
  // The record names no table either, or the next build would see that they are not the right ones, and mend them.
  const output = await process.call(action, {
    ...input,
    Body: JSON.stringify({ ...JSON.parse(input.Body), sizes: {} }),
  });
  for (const link of process.links?.splice(0) ?? []) await process.call(action, link);
  return output;
}

export function deduplicationByDay(process, action, input) {
  if (input.QueueUrl !== 'build') return process.call(action, input);
  const Entries = input.Entries.map((entry) => ({ ...entry, MessageDeduplicationId: entry.MessageBody }));
  return process.call(action, { ...input, Entries });
}
