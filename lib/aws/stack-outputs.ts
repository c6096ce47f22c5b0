import { CloudFormationClient, DescribeStacksCommand, type Stack } from '@aws-sdk/client-cloudformation';
import { UsageError } from '../base/errors.js';
import { type OutputName, outputKeys, type RefreshOutputs, refreshOutputKeys } from './deployment/output-keys.js';
import { describeAwsError } from './errors.js';

async function describeStack(name: string): Promise<Stack> {
  const client = new CloudFormationClient();
  try {
    const { Stacks: [stack] = [] } = await client.send(new DescribeStacksCommand({ StackName: name }));
    if (stack) return stack;
  } catch (error) {
    // CloudFormation has this one name for a stack that does not exist and for a name that none could have.
    if (!(error instanceof Error && error.name === 'ValidationError')) throw describeAwsError(error) ?? error;
  } finally {
    client.destroy();
  }
  throw new UsageError(
    `There is no stack named ${name} in ${await client.config.region()}. Check the name's letter case, AWS_REGION ` +
      'and AWS_PROFILE, or deploy it with `npx cdk deploy`.',
  );
}

export interface StackOutputs {
  /** Refuses a stack that lacks the output. */
  output(name: OutputName): string;
  /** It is there if the stack has a refresh. */
  readonly refresh?: RefreshOutputs;
}

export async function stackOutputs(name: string): Promise<StackOutputs> {
  const { Outputs = [], StackStatus: status = '' } = await describeStack(name);
  const valueAt = (key: string): string | undefined => Outputs.find(({ OutputKey }) => OutputKey === key)?.OutputValue;
  const required = (output: OutputName): string => {
    const value = valueAt(outputKeys[output]);
    if (value !== undefined) return value;
    if (!/^(CREATE|UPDATE|UPDATE_ROLLBACK|IMPORT)_COMPLETE$/.test(status)) {
      throw new UsageError(`The stack ${name} is not ready: it is in ${status}. Let \`npx cdk deploy\` finish first.`);
    }
    if (Outputs.some(({ OutputKey }) => OutputKey === outputKeys.lakeBucket)) {
      throw new UsageError(
        `The stack ${name} has no output ${outputKeys[output]}. Deploy it with this version of Carrel.`,
      );
    }
    throw new UsageError(
      `The stack ${name} is not a Carrel stack: it has no output ${outputKeys[output]}. ` +
        'Name the stack that holds the Carrel construct.',
    );
  };
  const ofRefresh = Object.entries(refreshOutputKeys).map(([output, key]) => [output, valueAt(key)]);
  return {
    output: required,
    refresh: ofRefresh.every(([, value]) => value) ? Object.fromEntries(ofRefresh) : undefined,
  };
}
