// The CDK app behind `npx cdk deploy`. `-c config=FILE` names another config, and `-c name=NAME` another stack.
import { existsSync } from 'node:fs';
import { App, Stack } from 'aws-cdk-lib';
import { CarrelError } from '../lib/base/errors.js';
import { Carrel } from '../lib/index.js';

const DEFAULT_CONFIG = 'carrel.yaml';

const app = new App();
const name: string = app.node.tryGetContext('name') ?? 'Carrel';
const config: string | undefined =
  app.node.tryGetContext('config') ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);

try {
  const stack = new Stack(app, name, { description: 'Carrel: library access logs in, usage tables out.' });
  new Carrel(stack, 'Carrel', { config });
} catch (error) {
  if (!(error instanceof CarrelError)) throw error;
  console.error(error.message);
  process.exit(error.exitCode);
}
