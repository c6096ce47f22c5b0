import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { sampleFiles } from '../bin/dev/samples/files.js';
import { referenceFiles } from '../bin/dev/samples/references.js';

function filesUnder(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return names.map((name) => ({ name: name.replaceAll(sep, '/'), bytes: readFileSync(join(folder, name)) }));
}

const logs = filesUnder('sample-logs/logs').map(({ name, bytes }) => ({
  name,
  text: (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString(),
}));

it('takes less than 1 MB', () => {
  expect(filesUnder('sample-logs').reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThan(1_000_000);
});

it('is what the generator writes', () => {
  const generated = sampleFiles();
  expect(logs.map(({ name }) => name).sort()).toEqual([...generated.keys()].sort());
  expect(logs.filter(({ name, text }) => text !== generated.get(name)).map(({ name }) => name)).toEqual([]);
});

it.each([...referenceFiles()])('has the %s that the generator writes', (name, text) => {
  expect(readFileSync(join('sample-logs', name), 'utf8')).toBe(text);
});

it('holds only documentation addresses and numbered users', () => {
  const synthetic = /^((192\.0\.2|198\.51\.100|203\.0\.113)\.\d+|2001:db8:\S+) \S+ (u\d{4}|monitor|-) /;
  const lines = logs.flatMap(({ text }) => text.trimEnd().split('\n'));
  expect(lines.filter((line) => !synthetic.test(line))).toEqual([]);
});

it.each(['ezproxy', 'portal'])('has lines of %s on each of 61 days', (feed) => {
  const texts = logs.filter(({ name }) => name.startsWith(`${feed}/`)).map(({ text }) => text);
  expect(new Set(texts.join('').match(/\[\d\d\/\w{3}\/\d{4}/g)).size).toBe(61);
});
