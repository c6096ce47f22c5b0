import { CfnResource, Duration, NestedStack, Size, Stack } from 'aws-cdk-lib';
import { Construct } from 'constructs';
import { describe, expect, it, vi } from 'vitest';
import { Carrel } from '../../lib/index.js';
import { testApp } from './synth.js';

// The validator takes seconds to start, so the other tests leave it off. A new prop or setting belongs in a case here.
vi.stubEnv('CDK_VALIDATION', 'true');

function synthesise(name, addTo) {
  const app = testApp();
  addTo(new Stack(app, name));
  app.synth();
}

const everyProp = {
  config: {
    since: '2024-05-01',
    refresh: { schedule: 'weekly', vendors: 'carrel/vendors', mailto: 'a@example.edu' },
    retention: { rawDays: 90 },
    alerts: { email: ['a@example.edu', 'b@example.edu'], silentDays: 7 },
  },
  scan: { memory: Size.gibibytes(4), concurrency: 50 },
  chunkSize: Size.mebibytes(1),
  buildDelay: Duration.seconds(0),
};
const fewerAlarms = { config: { alerts: { silentDays: 0 } }, databaseName: 'usage' };

describe("the CDK's rules for CloudFormation", () => {
  it.each([
    ['the defaults', 'Carrel', (stack) => new Carrel(stack, 'Carrel')],
    ['settings and sizes', 'Carrel-Test', (stack) => new Carrel(stack, 'Carrel', everyProp)],
    [
      'a place deep in a stack',
      'Library',
      (stack) => new Carrel(new Construct(stack, 'Reporting'), 'Usage', fewerAlarms),
    ],
    ['a nested stack', 'Library', (stack) => new Carrel(new NestedStack(stack, 'Reporting'), 'Usage')],
  ])('accept %s', (_, name, addTo) => {
    expect(() => synthesise(name, addTo)).not.toThrow();
  });

  it('are really applied', () => {
    const queue = { type: 'AWS::SQS::Queue', properties: { NoSuchProperty: 1 } };
    expect(() => synthesise('Wrong', (stack) => new CfnResource(stack, 'Queue', queue))).toThrow(/NoSuchProperty/);
  });
});
