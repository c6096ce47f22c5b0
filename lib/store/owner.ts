import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { codeOf } from '../base/errors.js';

const machine = hostname().replace(/[^\w-]/g, '_');

/** A unique file name that tells which process made it. */
export function ownedName(): string {
  return `${machine}.${process.pid}.${randomUUID()}`;
}

/** Whether the process behind an `ownedName` is known to be gone. Of another machine's, nothing is known. */
export function hasEnded(name: string): boolean {
  const [host, pid] = name.split('.');
  if (host !== machine) return false;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) !== 'EPERM';
  }
}
