import { CloudFormationClient, DescribeStacksCommand, type Stack } from '@aws-sdk/client-cloudformation';
import { UsageError } from '../base/errors.js';
import { type OutputName, outputKeys } from './deployment/output-keys.js';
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

/** A look-up of the outputs of a deployed stack, which refuses a stack that lacks the one asked for. */
export async function stackOutputs(name: string): Promise<(output: OutputName) => string> {
  const { Outputs = [], StackStatus: status = '' } = await describeStack(name);
  return (output) => {
    const value = Outputs.find(({ OutputKey }) => OutputKey === outputKeys[output])?.OutputValue;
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
}
