import { expect, it } from 'vitest';
import { views } from '../../lib/views/views.js';
import { resolver } from '../cloud/rig/template.js';
import { templateOf } from './synth.js';

const template = templateOf({ config: 'test/cases/refresh.yaml' }).toJSON();
const resolve = resolver('Carrel', new Map());
const inputs = Object.values(template.Resources).flatMap(({ Properties }) => Properties?.TableInput ?? []);

// Half of each limit is left for a library's own catalogue, which lengthens the views, and for the rest of its stack.
it("takes at most half of CloudFormation's limits on a template", () => {
  // The CDK indents the file by one space.
  expect(Buffer.byteLength(JSON.stringify(template, null, 1))).toBeLessThan(1_000_000 / 2);
  expect(Object.keys(template.Resources).length).toBeLessThan(500 / 2);
  expect(Object.keys(template.Outputs).length).toBeLessThan(200 / 2);
});

it.each(views.map(({ name }) => name))("%s takes at most half of Glue's limit on a view's text", (name) => {
  expect(resolve(inputs.find(({ Name }) => Name === name).ViewOriginalText).length).toBeLessThan(409_600 / 2);
});

it("keeps each column's comment within Glue's 255 bytes", () => {
  const columns = inputs.flatMap(({ StorageDescriptor }) => StorageDescriptor.Columns);
  expect(columns.filter(({ Comment }) => Buffer.byteLength(Comment) > 255)).toEqual([]);
});
