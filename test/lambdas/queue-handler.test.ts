import { beforeEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { loggable, logger } from '../../lambdas/support/logger.js';
import { queueHandler } from '../../lambdas/support/queue-handler.js';
import { CarrelError } from '../../lib/base/errors.js';
import { once } from '../../lib/base/once.js';
import { context, sqsRecord } from './events.js';

const errors = vi.spyOn(logger, 'error').mockImplementation(() => {});

async function deliver(...Records) {
  const handled = [];
  const handler = queueHandler(z.object({ n: z.number() }), async ({ n }) => {
    handled.push(n);
    if (n < 0) throw new Error('cannot read "192.0.2.7 - alice"');
  });
  const { batchItemFailures } = await handler({ Records }, context);
  return { handled, failed: batchItemFailures.map(({ itemIdentifier }) => itemIdentifier) };
}

beforeEach(() => {
  errors.mockClear();
});

describe('queueHandler', () => {
  it('hands back only the messages that failed', async () => {
    const records = [
      sqsRecord('a', { n: -1 }),
      sqsRecord('b', 'not JSON'),
      sqsRecord('c', { n: 'x' }),
      sqsRecord('d', { n: 4 }),
    ];
    expect(await deliver(...records)).toEqual({ handled: [-1, 4], failed: ['a', 'b', 'c'] });
  });

  it('holds back the rest of a FIFO group after a failure, and no other group', async () => {
    const records = [
      sqsRecord('a', { n: 1 }, 'monday'),
      sqsRecord('b', { n: -2 }, 'monday'),
      sqsRecord('c', { n: 3 }, 'tuesday'),
      sqsRecord('d', { n: 4 }, 'monday'),
    ];
    expect(await deliver(...records)).toEqual({ handled: [1, -2, 3], failed: ['b', 'd'] });
  });

  it('logs each failure without the text that caused it', async () => {
    await deliver(sqsRecord('a', { n: -1 }), sqsRecord('b', 'alice'), sqsRecord('c', { n: 'alice' }));
    expect(errors).toHaveBeenCalledTimes(3);
    expect(JSON.stringify(errors.mock.calls)).not.toMatch(/alice|192\.0\.2/);
  });
});

describe('loggable', () => {
  it("keeps Carrel's and AWS's messages", () => {
    expect(loggable(new CarrelError('The key differs.')).message).toBe('The key differs.');
    expect(loggable(Object.assign(new Error('Slow down'), { $metadata: {} })).message).toBe('Slow down');
  });

  it("keeps only the kind and the place of DuckDB's", () => {
    const logged = loggable(new Error("Conversion Error: Could not convert 'x\n    at alice' to INT"));
    expect(logged.message).toBe('Conversion Error');
    expect(logged.frames[0]).toContain('queue-handler.test.ts');
    expect(JSON.stringify(logged)).not.toContain('alice');
  });
});

it('once keeps a result but not a failure', async () => {
  const open = vi.fn().mockRejectedValueOnce(new Error('throttled')).mockResolvedValue('services');
  const get = once(open);
  await expect(get()).rejects.toThrow('throttled');
  expect([await get(), await get()]).toEqual(['services', 'services']);
  expect(open).toHaveBeenCalledTimes(2);
});
