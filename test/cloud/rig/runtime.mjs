// Stands in for Lambda's runtime: loads one handler, and calls it with each event that the parent process sends.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const { _HANDLER, LAMBDA_TASK_ROOT, AWS_LAMBDA_FUNCTION_NAME, AWS_LAMBDA_FUNCTION_MEMORY_SIZE } = process.env;
const [file, exported] = _HANDLER.split('.');
const module = await import(pathToFileURL(join(LAMBDA_TASK_ROOT, `${file}.mjs`)));

let aheadMs = 0;
const RealDate = Date;
const now = () => RealDate.now() + aheadMs;
globalThis.Date = new Proxy(RealDate, {
  construct: (target, args) => new target(...(args.length > 0 ? args : [now()])),
  get: (target, name) => (name === 'now' ? now : target[name]),
});

let cpuBefore = 0;

/** On Linux, `maxRSS` starts at the size of the parent process. */
function peakKibibytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

/** As in Lambda's report, the first invocation bears the start-up, and the peak is the instance's so far. */
function usageSince(start) {
  const { userCPUTime, systemCPUTime } = process.resourceUsage();
  const cpu = (userCPUTime + systemCPUTime) / 1e6 - cpuBefore;
  cpuBefore += cpu;
  return { cpu, wall: (performance.now() - start) / 1000, peak: (peakKibibytes() * 1024) / 1e6 };
}

process.on('disconnect', () => process.exit());
process.on('message', async ({ event, timeoutSeconds, hoursLater }) => {
  aheadMs = hoursLater * 3_600_000;
  const deadline = Date.now() + timeoutSeconds * 1000;
  const context = {
    awsRequestId: randomUUID(),
    functionName: AWS_LAMBDA_FUNCTION_NAME,
    memoryLimitInMB: AWS_LAMBDA_FUNCTION_MEMORY_SIZE,
    getRemainingTimeInMillis: () => deadline - Date.now(),
  };
  const start = performance.now();
  // As in Lambda, an error ends the invocation, and not the instance.
  const result = await module[exported](event, context).catch(({ name, message }) => ({
    errorType: name,
    errorMessage: message,
  }));
  process.send({ result, usage: usageSince(start) });
});
process.send('ready');
