import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { replacements } from './replacements.js';
import { templateOf } from './synth.js';

// The resources of the released template that hold data, or that people attach, subscribe or grant to by hand. Policy
// documents and tables' definitions are left out. Add a later release's resources to it, but never change one.
const released = JSON.parse(readFileSync('test/cases/released-template.json', 'utf8'));
const current = templateOf().toJSON();

it('an update of a released stack replaces and removes nothing that holds data or is attached by hand', () => {
  expect(replacements(released, current)).toEqual([]);
});

it('nor does turning the refresh on', () => {
  expect(replacements(released, templateOf({ config: 'test/cases/refresh.yaml' }).toJSON())).toEqual([]);
});

describe('the comparison', () => {
  const idOf = (part) => Object.keys(released.Resources).find((id) => id.includes(part));
  function lossesWith(part, change) {
    const next = structuredClone(current);
    change(next.Resources[idOf(part)], next.Resources);
    return replacements(released, next);
  }

  it.each([
    ['PoliciesAdmin', { Description: 'Reworded.' }, 'Description'],
    ['PoliciesQuery', { Path: '/carrel/' }, 'Path'],
    ['PoliciesUpload', { ManagedPolicyName: 'upload' }, 'ManagedPolicyName'],
    ['StorageLake', { BucketName: 'lake' }, 'BucketName'],
    ['StorageKey', { Name: 'key' }, 'Name'],
    ['StorageKey', { GenerateSecretString: { PasswordLength: 64 } }, 'GenerateSecretString.ExcludePunctuation'],
    ['ScanQueueJobs', { FifoQueue: true }, 'FifoQueue'],
    ['BuildQueueDeadLetters', { FifoQueue: undefined }, 'FifoQueue'],
    ['AnalyticsDatabase', { DatabaseInput: { Name: 'usage' } }, 'DatabaseInput.Name'],
    ['Analyticsrequests', { TableInput: { Name: 'hits' } }, 'TableInput.Name'],
    ['AnalyticsWorkgroup', { Name: 'usage' }, 'Name'],
    ['AlertsTopic', { TopicName: 'alerts' }, 'TopicName'],
  ])('finds that %s is replaced by %j', (part, properties, path) => {
    expect(lossesWith(part, ({ Properties }) => Object.assign(Properties, properties))).toEqual([
      `${idOf(part)} is replaced for ${path}`,
    ]);
  });

  it.each([
    [{ Type: 'AWS::S3Express::DirectoryBucket' }, 'is removed'],
    [{ Condition: 'Wanted' }, 'may be removed by a condition'],
    [{ DeletionPolicy: 'Delete' }, 'loses its DeletionPolicy'],
    [{ UpdateReplacePolicy: undefined }, 'loses its UpdateReplacePolicy'],
  ])('finds that with %j the raw bucket %s', (attributes, loss) => {
    expect(lossesWith('StorageRaw', (raw) => Object.assign(raw, attributes))).toEqual([
      `${idOf('StorageRaw')} ${loss}`,
    ]);
  });

  it('finds a new logical id', () => {
    const id = idOf('StorageLake');
    const move = (lake, resources) => Object.assign(resources, { [id]: undefined, Moved: lake });
    expect(lossesWith('StorageLake', move)).toEqual([`${id} is removed`]);
  });
});
