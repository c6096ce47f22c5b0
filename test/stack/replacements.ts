import { isDeepStrictEqual } from 'node:util';

/**
 * The properties that CloudFormation updates in place, with all below them. A change to any other counts as a
 * replacement, so add one only if the resource's reference says "Update requires: No interruption".
 */
const IN_PLACE = {
  'AWS::Athena::WorkGroup': ['Description', 'RecursiveDeleteOption', 'WorkGroupConfiguration'],
  'AWS::Glue::Database': ['DatabaseInput.Description'],
  'AWS::Glue::Table': [
    'Description',
    'Parameters',
    'PartitionKeys',
    'StorageDescriptor',
    'TableType',
    'ViewExpandedText',
    'ViewOriginalText',
  ].map((name) => `TableInput.${name}`),
  'AWS::IAM::ManagedPolicy': ['PolicyDocument'],
  'AWS::Logs::LogGroup': ['RetentionInDays'],
  'AWS::S3::Bucket': [
    'BucketEncryption',
    'LifecycleConfiguration',
    'NotificationConfiguration',
    'PublicAccessBlockConfiguration',
    'VersioningConfiguration',
  ],
  // `GenerateSecretString` is left out: a change to it keeps the secret, but replaces the key in it.
  'AWS::SecretsManager::Secret': ['Description'],
  'AWS::SNS::Topic': ['DisplayName'],
  'AWS::SQS::Queue': ['DelaySeconds', 'MessageRetentionPeriod', 'RedrivePolicy', 'VisibilityTimeout'],
};

const isObject = (value) => typeof value === 'object' && value !== null;

/** The dotted paths at which two values differ. */
function differences(before, after, path = []) {
  if (isDeepStrictEqual(before, after)) return [];
  if (!isObject(before) || !isObject(after)) return [path.join('.')];
  return Object.keys({ ...before, ...after }).flatMap((key) => differences(before[key], after[key], [...path, key]));
}

function lossesOf(before, after) {
  if (after?.Type !== before.Type) return ['is removed'];
  if (after.Condition !== before.Condition) return ['may be removed by a condition'];
  const replacing = differences(before.Properties, after.Properties ?? {}).filter(
    (path) => !IN_PLACE[before.Type].some((safe) => `${path}.`.startsWith(`${safe}.`)),
  );
  const weakened = ['DeletionPolicy', 'UpdateReplacePolicy'].filter(
    (policy) => before[policy]?.startsWith('Retain') && !after[policy]?.startsWith('Retain'),
  );
  return [...replacing.map((path) => `is replaced for ${path}`), ...weakened.map((policy) => `loses its ${policy}`)];
}

/** What an update from one template to another would replace, remove or no longer retain. */
export function replacements(deployed, next) {
  return Object.entries(deployed.Resources).flatMap(([id, before]) =>
    lossesOf(before, next.Resources[id]).map((loss) => `${id} ${loss}`),
  );
}
