import { ACCOUNT, REGION } from './moto.js';

/** The logical ids that a part of a template refers to. */
function references(node) {
  if (typeof node !== 'object' || node === null) return [];
  if (node.Ref) return node.Ref.startsWith('AWS::') ? [] : [node.Ref];
  if (node['Fn::GetAtt']) return [node['Fn::GetAtt'][0]];
  return Object.values(node).flatMap(references);
}

/** The logical ids in an order in which CloudFormation could create them. Throws on a cycle, as it would. */
export function creationOrder({ Resources }) {
  const order = new Set();
  const visit = (id, path) => {
    if (path.includes(id)) throw new Error(`Circular dependency: ${[...path, id].join(' > ')}`);
    if (order.has(id)) return;
    const { Properties, DependsOn = [] } = Resources[id];
    for (const needed of [DependsOn, references(Properties)].flat()) visit(needed, [...path, id]);
    order.add(id);
  };
  for (const id of Object.keys(Resources)) visit(id, []);
  return [...order];
}

/** Evaluates intrinsic functions. `created` maps a logical id to its `Ref` and its attributes. */
export function resolver(stackName, created, { partition = 'aws', region = REGION } = {}) {
  const pseudo = {
    'AWS::AccountId': ACCOUNT,
    'AWS::Region': region,
    'AWS::Partition': partition,
    'AWS::StackName': stackName,
    'AWS::URLSuffix': 'amazonaws.com',
  };
  const attribute = (id, name) => {
    const value = pseudo[id] ?? created.get(id)?.[name];
    if (value === undefined) throw new Error(`The rig does not know ${id}.${name}`);
    return value;
  };
  const functions = {
    Ref: (id) => attribute(id, 'Ref'),
    'Fn::GetAtt': ([id, name]) => attribute(id, name),
    'Fn::Join': ([separator, parts]) => parts.join(separator),
    'Fn::Base64': (text) => Buffer.from(text).toString('base64'),
    'Fn::Sub': (text) => text.replaceAll(/\$\{(.+?)\}/g, (_, id) => attribute(id, 'Ref')),
  };
  return function resolve(node) {
    if (Array.isArray(node)) return node.map(resolve);
    if (typeof node !== 'object' || node === null) return node;
    const entries = Object.entries(node).map(([key, value]) => [key, resolve(value)]);
    const [key, argument] = entries[0] ?? [''];
    return key === 'Ref' || key.startsWith('Fn::') ? functions[key](argument) : Object.fromEntries(entries);
  };
}
