import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { referenceTables } from '../lake/reference-tables.js';
import { tables } from '../lake/tables.js';

const ACTIONS = {
  read: ['s3:GetObject'],
  readVersions: ['s3:GetObjectVersion'],
  write: ['s3:PutObject', 's3:AbortMultipartUpload'],
  delete: ['s3:DeleteObject'],
} as const;

export type Access = keyof typeof ACTIONS;

/** The prefix of everything in a bucket. */
export const EVERYTHING = '';

export const tablePrefixes: readonly string[] = tables.map(({ name }) => `${name}/`);
export const referencePrefixes: readonly string[] = referenceTables.map(({ name }) => `${name}/`);

/**
 * Patterns for the links of the reference tables, which match no day's link. A pattern for each table would overfill
 * the admin policy. A day's folder ends in a digit, so the last letter of a table's name tells the two apart, and
 * most tables share theirs.
 */
export const referenceLinks: readonly string[] = [
  ...new Set(referenceTables.map(({ name }) => `*${/[a-z][^a-z]*$/.exec(name)?.[0]}/symlink.txt`)),
];

/**
 * Access to the objects at `paths`, each a key, a pattern, or a prefix that ends with `/`. The CDK's own grants allow
 * far more.
 */
export function objects(bucket: IBucket, access: readonly Access[], paths: readonly string[]): PolicyStatement {
  return new PolicyStatement({
    actions: access.flatMap((kind) => ACTIONS[kind]),
    resources: paths.map((path) => bucket.arnForObjects(path === EVERYTHING || path.endsWith('/') ? `${path}*` : path)),
  });
}

/**
 * Allows listing a bucket. Every reader needs this for the whole bucket, as S3 otherwise reports a missing object as a
 * denied one.
 */
export function listing(bucket: IBucket, ...more: string[]): PolicyStatement {
  return new PolicyStatement({ actions: ['s3:ListBucket', ...more], resources: [bucket.bucketArn] });
}
