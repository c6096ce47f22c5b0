import type { Backend } from '../backend.js';
import { type Finding, findingOf } from './check.js';

export interface CheckResult extends Finding {
  readonly name: string;
}

/** Is told of each result as it comes, with the names of all the checks. */
export type CheckListener = (result: CheckResult, names: readonly string[]) => void | Promise<void>;

export function doctor(backend: Backend, onResult?: CheckListener): Promise<CheckResult[]> {
  return backend.withChecks(async (checks) => {
    const names = checks.map(({ name }) => name);
    const results: CheckResult[] = [];
    for (const check of checks) {
      const result = { name: check.name, ...(await findingOf(check)) };
      results.push(result);
      await onResult?.(result, names);
    }
    return results;
  });
}
