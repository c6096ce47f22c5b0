import { paginateListObjectsV2 } from '@aws-sdk/client-s3';
import { stepNames } from '../../lib/aws/deployment/bundle-layout.js';
import { grouped, median, sum } from './figures.js';

export function kindOf({ service, operation, method, url }) {
  if (service !== 's3') return `${service} ${operation}`;
  const query = new URLSearchParams(url.split('?')[1]);
  if (query.has('list-type') || query.has('prefix')) return 's3 LIST';
  return query.has('delete') ? 's3 DELETE' : `s3 ${method}`;
}

export function callsText(calls) {
  const kinds = calls.map(kindOf);
  const counted = (kind) => `${grouped(kinds.filter((each) => each === kind).length)} ${kind}`;
  return [...new Set(kinds)].sort().map(counted).join(', ');
}

export const gbSeconds = (invocations, field) => sum(invocations.map((each) => (each[field] * each.memoryMb) / 1024));

/** The invocations and the handlers' calls that it takes to empty the queues. */
export async function drainedUsage(rig) {
  const [invoked, called] = [rig.invocations.length, rig.gateway.calls.length];
  await rig.drain();
  return { invocations: rig.invocations.slice(invoked), calls: rig.gateway.calls.slice(called) };
}

export function printUsage({ invocations, calls }) {
  for (const step of stepNames) {
    const own = invocations.filter((each) => each.step === step);
    if (own.length === 0) continue;
    const [cpu, wall, peak] = ['cpu', 'wall', 'peak'].map((field) => own.map((each) => each[field]));
    console.log(
      `${step} x ${own.length}: ${sum(cpu).toFixed(2)} CPU s in all, median ${median(cpu).toFixed(2)}, ` +
        `longest ${Math.max(...cpu).toFixed(2)} CPU s and ${Math.max(...wall).toFixed(1)} s wall, ` +
        `${grouped(Math.max(...peak))} MB peak`,
    );
    const each = own.map(({ cpu, wall, peak }) => `${cpu.toFixed(2)}/${wall.toFixed(1)}/${Math.round(peak)}`);
    console.log(`  each, as CPU s/wall s/MB: ${each.join(' ')}`);
    console.log(`  requests: ${callsText(calls.filter(({ principal }) => principal === step))}`);
  }
  const [byCpu, byWall] = ['cpu', 'wall'].map((field) => gbSeconds(invocations, field).toFixed(1));
  console.log(`GB-seconds: ${byCpu} by CPU time, ${byWall} by wall time, which includes waiting for moto`);
  console.log(`Requests: ${callsText(calls)}; and a receive and a delete for each of ${invocations.length} messages`);
}

/** The bytes of the lake's objects below `prefix` that belong to `day`. */
export async function storedBytes({ moto, stack }, Prefix, day) {
  const sizes = [];
  const listing = { Bucket: stack.outputs.CarrelLakeBucket, Prefix };
  for await (const { Contents = [] } of paginateListObjectsV2({ client: moto.s3 }, listing)) {
    sizes.push(...Contents.filter(({ Key }) => Key.includes(day)).map(({ Size }) => Size));
  }
  return sum(sizes);
}
