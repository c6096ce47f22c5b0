import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { withLock } from '../../lib/store/lock.js';
import { folderWith } from '../support/folders.js';

describe("a lake's lock", () => {
  it('lets one writer in at a time, and tells each of the others once', async () => {
    const root = folderWith();
    const events = [];
    const onWait = vi.fn();
    const write = async () => {
      events.push('in');
      await yieldTurn();
      events.push('out');
    };
    await Promise.all([1, 2, 3].map(() => withLock(root, onWait, write)));
    expect(events).toEqual(['in', 'out', 'in', 'out', 'in', 'out']);
    expect(onWait).toHaveBeenCalledTimes(2);
  });

  it('is free after work that fails', async () => {
    const root = folderWith();
    const onWait = vi.fn();
    await expect(withLock(root, onWait, () => Promise.reject(new Error('full')))).rejects.toThrow('full');
    expect(await withLock(root, onWait, async () => 'done')).toBe('done');
    expect(onWait).not.toHaveBeenCalled();
  });

  it('is free after its holder was killed', async () => {
    const root = folderWith();
    const script = `import { withLock } from './lib/store/lock.ts';
      await withLock(process.argv[1], () => {}, () => new Promise(() => console.log('held')));`;
    const holder = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script, root]);
    await once(holder.stdout, 'data');
    holder.kill('SIGKILL');
    await once(holder, 'exit');
    const onWait = vi.fn();
    expect(await withLock(root, onWait, async () => 'done')).toBe('done');
    expect(onWait).not.toHaveBeenCalled();
  });
});
