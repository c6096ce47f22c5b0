import { type Duration, RemovalPolicy, type Size, Validations } from 'aws-cdk-lib';
import { type PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, type Code, Function as LambdaFunction, LoggingFormat, Runtime } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import type { Setting } from '../aws/deployment/bundle-layout.js';

export interface HandlerProps {
  /** The name of the handler's file. */
  readonly name: string;
  readonly description: string;
  readonly code: Code;
  readonly timeout: Duration;
  readonly memory: Size;
  readonly disk: Size;
  /** @default RetentionDays.THREE_MONTHS */
  readonly logRetention?: RetentionDays;
}

export interface HandlerFunction {
  readonly function: LambdaFunction;
  readonly role: Role;
  readonly logGroup: LogGroup;
}

/** Adds a function, its role and its log group to `scope`. It may write its log, and do nothing else until `connect`. */
export function handlerFunction(scope: Construct, props: HandlerProps): HandlerFunction {
  const { name, timeout } = props;
  const logGroup = new LogGroup(scope, 'Logs', {
    retention: props.logRetention ?? RetentionDays.THREE_MONTHS,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  // The function has a role of its own, because Lambda's default role may write to every log group in the account.
  const role = new Role(scope, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);

  const lambda = new LambdaFunction(scope, 'Function', {
    description: props.description,
    code: props.code,
    handler: `${name}.handler`,
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.X86_64,
    role,
    timeout,
    memorySize: props.memory.toMebibytes(),
    ephemeralStorageSize: props.disk,
    logGroup,
    loggingFormat: LoggingFormat.JSON,
    environment: { POWERTOOLS_SERVICE_NAME: `carrel-${name}` },
  });
  Validations.of(lambda).acknowledge({
    id: 'AwsSolutions-L1',
    reason: 'The runtime is the one that the bundles are tested on, whichever is the newest.',
  });
  return { function: lambda, role, logGroup };
}

/** Gives a function its rights and its environment. */
export function connect(
  handler: HandlerFunction,
  access: readonly PolicyStatement[],
  settings: Partial<Record<Setting, string>>,
): void {
  for (const statement of access) handler.role.addToPrincipalPolicy(statement);
  for (const [name, value] of Object.entries(settings)) {
    if (value !== undefined) handler.function.addEnvironment(name, value);
  }
  Validations.of(handler.role).acknowledge({
    id: 'AwsSolutions-IAM5',
    reason: 'Object keys are not known in advance. Each wildcard ends a prefix in one bucket, and no action has one.',
  });
}
