import { describe, expect, it } from 'vitest';
import { carrel, carrelJson } from '../support/cli.js';
import { folderWith } from '../support/folders.js';

const folder = folderWith({
  'a.html': '<title>Maps</title><script>secret()</script><p>The maps and a Map of the café',
  'wide.txt': Buffer.from('\ufeffCafé café river', 'utf16le'),
  'a.pdf': '%PDF-1.7',
  'other.yaml': 'stopWords: [river]',
});

describe('carrel terms', () => {
  it('prints unstemmed terms as a table, or as JSON', async () => {
    expect((await carrel(folder, ['terms', 'a.html'])).stdout).toMatch(
      /^term +count\n-+ +-+\nmaps +2\ncafé +1\nmap +1\n/,
    );
    expect(await carrelJson(folder, ['terms', '-', '--format', 'json'], { input: 'Tides, tides.' })).toEqual([
      { term: 'tides', count: 2 },
    ]);
  });

  it("reads Unicode text, and leaves out the config's stop words", async () => {
    expect(await carrel(folder, ['terms', 'wide.txt', '--format', 'csv', '--config', 'other.yaml'])).toEqual({
      code: 0,
      stdout: 'term,count\ncafé,2\n',
      stderr: '',
    });
  });

  it.each([
    ['missing.html', 2, 'no such file'],
    ['a.pdf', 1, 'not HTML or text'],
  ])('refuses %s', async (name, code, cause) => {
    expect(await carrel(folder, ['terms', name])).toEqual({ code, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
