import { Duration, RemovalPolicy, Validations } from 'aws-cdk-lib';
import { BlockPublicAccess, Bucket, BucketEncryption, type BucketProps } from 'aws-cdk-lib/aws-s3';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import { Construct } from 'constructs';
import { lifetimes, STAGED_CHUNK_DAYS } from '../aws/deployment/lifetimes.js';

/** Outlives the stack, unless its first deployment fails: plain `RETAIN` would leave an empty set behind at each try. */
const RETAIN_ONCE_DEPLOYED = RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE;

export interface StorageProps {
  /** @default - raw logs stay */
  readonly rawDays?: number;
}

export function privateBucket(scope: Construct, id: string, props: BucketProps): Bucket {
  const bucket = new Bucket(scope, id, {
    blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
    encryption: BucketEncryption.S3_MANAGED,
    enforceSSL: true,
    removalPolicy: RETAIN_ONCE_DEPLOYED,
    ...props,
  });
  bucket.addLifecycleRule({ id: 'unfinished-uploads', abortIncompleteMultipartUploadAfter: Duration.days(1) });
  // A bucket that outlives the stack must stay TLS-only.
  bucket.policy?.applyRemovalPolicy(props.removalPolicy ?? RETAIN_ONCE_DEPLOYED);
  Validations.of(bucket).acknowledge({
    id: 'AwsSolutions-S1',
    reason: "Access logs would be one more store of people's addresses. CloudTrail data events can audit the bucket.",
  });
  return bucket;
}

/** The buckets and the pseudonym key. */
export class Storage extends Construct {
  readonly raw: Bucket;
  readonly lake: Bucket;
  /** Holds the unpacked chunks of archives. They name readers, so they stay out of the lake. */
  readonly work: Bucket;
  /** Athena's results, apart from the lake so that those who query need no right to write there. */
  readonly queryResults: Bucket;
  readonly key: Secret;

  constructor(scope: Construct, id: string, { rawDays }: StorageProps) {
    super(scope, id);

    this.raw = privateBucket(this, 'Raw', {
      versioned: true,
      lifecycleRules: [
        {
          id: 'old-versions',
          noncurrentVersionExpiration: Duration.days(lifetimes.oldRawVersions),
          expiredObjectDeleteMarker: true,
        },
        ...(rawDays === undefined ? [] : [{ id: 'retention', expiration: Duration.days(rawDays) }]),
      ],
    });

    // The lake's bucket is not versioned, because what is erased from it must be gone.
    this.lake = privateBucket(this, 'Lake', {});

    this.work = privateBucket(this, 'Work', {
      removalPolicy: RemovalPolicy.DESTROY,
      lifecycleRules: [{ id: 'abandoned-chunks', expiration: Duration.days(STAGED_CHUNK_DAYS) }],
    });

    // Retained because CloudFormation cannot delete a bucket that holds objects. It empties itself in a week.
    this.queryResults = privateBucket(this, 'QueryResults', {
      lifecycleRules: [{ id: 'old-results', expiration: Duration.days(lifetimes.queryResults) }],
    });

    this.key = new Secret(this, 'Key', {
      description: "Carrel's pseudonym key. The lake refuses any other, so never rotate or delete it.",
      // Any change to these two settings makes CloudFormation generate a new key.
      generateSecretString: { passwordLength: 64, excludePunctuation: true },
      removalPolicy: RETAIN_ONCE_DEPLOYED,
    });
    Validations.of(this.key).acknowledge({
      id: 'AwsSolutions-SMG4',
      reason: 'A new key would give every reader a new pseudonym, and count each of them twice.',
    });
  }
}
