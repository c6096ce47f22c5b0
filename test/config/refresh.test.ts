import { expect, it } from 'vitest';
import { parseConfig } from '../../lib/config/schema.js';

const ARN = 'arn:aws:secretsmanager:eu-west-1:123456789012:secret:carrel/vendors-a1B2c3';
const parsed = (refresh) => parseConfig({ refresh }, 'carrel.yaml');

it.each([undefined, null, false])('leaves the refresh off for %s', (refresh) => {
  expect(parsed(refresh)).not.toHaveProperty('refresh');
});

it.each([
  [true, { schedule: 'weekly' }],
  [{ schedule: 'Daily', vendors: null }, { schedule: 'daily' }],
  [{ vendors: ' carrel/vendors ' }, { schedule: 'weekly', vendors: 'carrel/vendors' }],
  [
    { schedule: 'monthly', vendors: ARN, mailto: 'mailto:library@example.edu' },
    { schedule: 'monthly', vendors: ARN, mailto: 'library@example.edu' },
  ],
])('reads refresh: %j', (refresh, expected) => {
  expect(parsed(refresh).refresh).toEqual(expected);
});

it.each([
  [{ schedule: 'hourly' }, /refresh\.schedule: .*daily.*weekly.*monthly/],
  [{ mailto: 'library' }, /refresh\.mailto: must be an e-mail address/],
  [{ vendors: './vendors.yaml' }, /refresh\.vendors: must be the name or ARN of a secret/],
  [{ vendors: 'carrel/*' }, /refresh\.vendors: must be the name or ARN of a secret/],
  [{ vendors: 'arn:aws:s3:::vendors' }, /refresh\.vendors: must be the name or ARN of a secret/],
])('refuses refresh: %j', (refresh, message) => {
  expect(() => parsed(refresh)).toThrow(message);
});
