import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Setting } from '../../lib/aws/deployment/bundle-layout.js';
import { CarrelError } from '../../lib/base/errors.js';

export function optionalSetting(
  name: Setting | 'LAMBDA_TASK_ROOT' | 'AWS_LAMBDA_FUNCTION_MEMORY_SIZE',
): string | undefined {
  return process.env[name] || undefined;
}

export function setting(name: Parameters<typeof optionalSetting>[0]): string {
  const value = optionalSetting(name);
  if (value === undefined) throw new CarrelError(`The function's environment lacks ${name}. Deploy the stack again.`);
  return value;
}

/** A JSON file that the construct checked and put beside the handlers. */
export async function bundled<Content>(file: string): Promise<Content> {
  return JSON.parse(await readFile(join(setting('LAMBDA_TASK_ROOT'), file), 'utf8')) as Content;
}
