import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { carrel } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { pages } from '../support/logs.js';

describe('--help', () => {
  it.each(['ingest', 'query', 'status', 'explain', 'rebuild'])('shows an example of %s', async (command) => {
    const { code, stdout } = await carrel('.', [command, '--help']);
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`Example.*\\n +carrel ${command}`));
    expect(stdout).toContain('--config');
  });

  it('lists every command under its task, as docs/commands.md does', async () => {
    const { stdout } = await carrel('.', ['--help']);
    const lists = stdout.split('\n\n').filter((part) => /^(?!Options|Examples).*:\n/.test(part));
    const inHelp = lists.map((list) => [list.split(':')[0], list.match(/(?<=^ {2})(?!help)[a-z]+/gm)]);
    const parts = readFileSync('docs/commands.md', 'utf8').split(/^## /m);
    const inDocs = parts
      .map((part) => [part.split('\n')[0], [...new Set(part.match(/(?<=^### (?:\w+, )?)[a-z]+/gm))]])
      .filter(([, names]) => names.length > 0);
    expect(inHelp).toEqual(inDocs);
    expect(inHelp).toHaveLength(6);
  });
});

describe('bad usage exits with 2, says why and makes no lake', () => {
  const files = { 'a.log': pages(1), 'bad.yaml': 'feeds: { a: { sessions: { minutes: 999 } } }' };

  it.each([
    ['', 'Usage'],
    ['injest a.log', 'injest'],
    ['ingest', 'path'],
    ['ingest a.log missing.log', 'missing.log'],
    ['ingest a.log --chunk-bytes 0', '--chunk-bytes'],
    ['ingest a.log --feed other', 'other'],
    ['ingest a.log --lake a.log', '--lake'],
    ['ingest a.log --config missing.yaml', 'missing.yaml'],
    ['ingest a.log --config bad.yaml', 'bad.yaml: feeds.a.sessions.minutes'],
    ['explain x --config bad.yaml', 'bad.yaml: feeds.a.sessions.minutes'],
    ['query x --format xml', '--format'],
    ['query x', 'carrel ingest'],
    ['status', 'carrel ingest'],
    ['rebuild', 'carrel ingest'],
    ['rebuild --from 01/02/2024', '--from'],
    ['rebuild --from 2024-02-01 --to 2024-01-01', '--to'],
  ])('carrel %s', async (command, cause) => {
    const folder = folderWith(files);
    const args = command.split(' ').filter(Boolean);
    expect(await carrel(folder, args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(readdirSync(folder).sort()).toEqual(Object.keys(files));
  });
});
