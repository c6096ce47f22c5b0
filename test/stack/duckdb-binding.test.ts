import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { bindingVersion, fetchLinuxBinding, LINUX_BINDING } from '../../lib/stack/duckdb-binding.js';
import { folderWith } from '../support/folders.js';

function stubNpm(script) {
  const folder = folderWith();
  writeFileSync(join(folder, 'npm'), `#!/bin/sh\ncd "${folder}"\n${script}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', `${folder}${delimiter}${process.env.PATH}`);
  return folder;
}

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(process.platform === 'win32')('on a host that lacks the Linux binding', () => {
  it('unpacks the version that the handlers were bundled with', () => {
    const folder = stubNpm(`echo "$1 $2" > asked; cp binding.tgz "$5"; echo '[{"filename":"binding.tgz"}]'`);
    mkdirSync(join(folder, 'package'));
    writeFileSync(join(folder, 'package', 'duckdb.node'), 'binary');
    execFileSync('tar', ['-czf', 'binding.tgz', 'package'], { cwd: folder });

    const target = folderWith();
    fetchLinuxBinding(target);
    expect(readFileSync(join(folder, 'asked'), 'utf8')).toBe(`pack ${LINUX_BINDING}@${bindingVersion()}\n`);
    expect(readFileSync(join(target, 'duckdb.node'), 'utf8')).toBe('binary');
  });

  it("passes on npm's reason when it cannot", () => {
    stubNpm('echo no network >&2; exit 1');
    expect(() => fetchLinuxBinding(folderWith())).toThrow(/could not be fetched.*no network/s);
  });
});
