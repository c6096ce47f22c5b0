import { readFileSync } from 'node:fs';
import { App, Stack, Validations } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { Carrel } from '../../lib/index.js';
import { folderWith } from '../support/folders.js';

/** An app with the checkout's settings, which does not copy DuckDB unless it is told to `bundle`. */
export function testApp({ bundle = false } = {}) {
  const { context } = JSON.parse(readFileSync('cdk.json', 'utf8'));
  return new App({ outdir: folderWith(), context: { ...context, 'aws:cdk:bundling-stacks': bundle ? ['**'] : [] } });
}

export function templateOf(props = {}, stackName = 'Carrel') {
  const stack = new Stack(testApp(), stackName);
  new Carrel(stack, 'Carrel', props);
  Validations.of(stack).acknowledge({ id: 'Annotation::carrel:sinceNotSet', reason: 'Most tests use the defaults.' });
  return Template.fromStack(stack);
}

/** The one resource of a type whose logical id holds `part`. */
export function resource(template, type, part = '') {
  const found = Object.entries(template.findResources(type)).filter(([id]) => id.includes(part));
  if (found.length !== 1) throw new Error(`${found.length} of ${type} match ${part}`);
  return { id: found[0][0], ...found[0][1] };
}
