import { expect, it } from 'vitest';
import { UsageError } from '../../lib/base/errors.js';
import { compile } from './support.js';

const head = 'name: A\ndomains: [example.com]\n';
const rule = (text) => `${head}rules:\n  - { action: view, path: '^/ok' }\n  - ${text}`;

it.each([
  ['broken YAML', `${head}rules: [\n  { a: b`, /^1\.yaml:4: /],
  ['an empty file', '', /^1\.yaml:1: /],
  ['an unknown key', `${head}rule:\n  - x`, /^1\.yaml:3: rule: Unrecognized key/],
  ['an unknown action', rule("{ action: read, path: '^/' }"), /^1\.yaml:5: rules\.1\.action: /],
  ['a broken pattern', rule("{ action: view, path: '(' }"), /^1\.yaml:5: rules\.1\.path: /],
  ['a look-ahead', rule("{ action: view, path: '^/(?!x)' }"), /^1\.yaml:5: .*without look-around/],
  ['a back-reference', rule("{ action: view, query: { a: '(x)\\1' } }"), /^1\.yaml:5: rules\.1\.query/],
  ['a rule that matches everything', rule('{ action: view }'), /^1\.yaml:5: .*needs a host, a path or a query/],
  ['a misspelt group', rule("{ action: view, path: '(?<itme>.+)' }"), /^1\.yaml:5: .*nothing reads the group itme/],
  ['a template without its group', rule("{ action: view, path: x, item: '{id}' }"), /^1\.yaml:5: .*\(\?<id>/],
  ['a redirected view', rule('{ action: view, path: x, redirect: true }'), /^1\.yaml:5: .*only a download/],
  ['a host among the domains', 'name: A\ndomains:\n  - www.example.com', /^1\.yaml:3: .*registered domain/],
  ['a public suffix as a domain', 'name: A\ndomains: [ac.uk]', /^1\.yaml:2: .*registered domain/],
  ['a * in the registered domain', "name: A\nhosts: ['*.ac.uk']", /^1\.yaml:2: .*at most one \*/],
  ['an unquoted *', 'name: A\nhosts:\n  - *.example.com', /^1\.yaml:3: put \*\.example\.com in quotes/],
  ['a database without a place', 'name: A', /^1\.yaml:1: a database needs domains or hosts/],
  ['an unknown family', `${head}uses: Atipon`, /^1\.yaml:3: no file has "family: Atipon"/],
])('refuses %s with its file and line', (_, text, message) => {
  expect(() => compile(text)).toThrow(UsageError);
  expect(() => compile(text)).toThrow(message);
});

it.each([
  ['name: B\ndomains: [example.com]', '2.yaml:2: the domain example.com is already claimed at 1.yaml:2'],
  ['name: B\nhosts: [a.example.org]', '2.yaml:2: the host a.example.org is already claimed at 1.yaml:3'],
  ['ignore: { hosts: [a.example.org] }', '2.yaml:1: the host a.example.org is already claimed at 1.yaml:3'],
  ['databases:\n  - { name: a, domains: [example.net] }', '2.yaml:2: the name a is already claimed at 1.yaml:1'],
])('refuses a second claim: %s', (text, message) => {
  expect(() => compile(`${head}hosts: [a.example.org]`, text)).toThrow(message);
});

it('keeps examples out of the compiled data', () => {
  const { data, examples } = compile(`${head}examples:\n  - { url: 'https://example.com/shown' }`);
  expect(JSON.stringify(data)).not.toContain('shown');
  expect(examples).toEqual([{ url: 'https://example.com/shown', database_name: 'A', at: '1.yaml:4' }]);
});
