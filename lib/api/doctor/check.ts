import { describeAwsError, isDenied } from '../../aws/errors.js';
import { CarrelError } from '../../base/errors.js';

export interface Finding {
  readonly verdict: 'ok' | 'FAIL' | 'skip';
  /** For a failure: what is wrong, then what to do. */
  readonly text: string;
}

export interface Check {
  readonly name: string;
  /** Skipped, not failed, when AWS denies it. */
  readonly needsAdmin?: boolean;
  run(): Promise<Finding>;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });
export const fail = (text: string): Finding => ({ verdict: 'FAIL', text });
export const skip = (text: string): Finding => ({ verdict: 'skip', text });

/** An error from AWS or from Carrel is the check's finding, so that the other checks go on. */
export async function findingOf(check: Check): Promise<Finding> {
  try {
    return await check.run();
  } catch (error) {
    if (check.needsAdmin && isDenied(error)) return skip('Needs CarrelAdminPolicy.');
    const known = error instanceof CarrelError ? error : describeAwsError(error);
    if (!known) throw error;
    return fail(known.message);
  }
}
