import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { Readable } from 'node:stream';
import { setImmediate as otherWork } from 'node:timers/promises';
import { BadFileError, codeOf, MissingLogError } from '../base/errors.js';
import { type ByteRange, PART_LIFE_BYTES, type RawLogs } from './raw-logs.js';

const PART_BYTES = 1024 * 1024;
// A part must stay unchanged for `PART_LIFE_BYTES`, and streams read a few parts ahead of that.
const RING_BYTES = PART_LIFE_BYTES + 6 * PART_BYTES;

function open(path: string): number {
  try {
    return openSync(path, 'r');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw new MissingLogError('It is gone, or is a link to nothing. Copy it again.');
    throw codeOf(error) === 'EACCES' ? new BadFileError('You may not read it. Change its permissions.') : error;
  }
}

/**
 * Read on this thread, so that the scan finds the bytes in the cache where the read left them. The parts go round
 * one buffer, since a new one for each would keep the garbage collector busy.
 */
async function* partsOf(path: string, range: ByteRange, onRead: (position: number) => void): AsyncGenerator<Buffer> {
  const file = open(path);
  try {
    let ring = Buffer.allocUnsafe(Math.min(fstatSync(file).size + PART_BYTES, RING_BYTES));
    for (let at = range.start, parts = 0, used = 0; at < range.end; parts++) {
      const wanted = Math.min(PART_BYTES, range.end - at);
      if (used + wanted > ring.length)
        [ring, used] = [ring.length < RING_BYTES ? Buffer.allocUnsafe(RING_BYTES) : ring, 0];
      const part = ring.subarray(used, used + wanted);
      const length = readSync(file, part, 0, wanted, at);
      used += length;
      if (length === 0) break;
      at += length;
      onRead(at);
      yield part.subarray(0, length);
      if (parts % 4 === 3) await otherWork();
    }
  } finally {
    closeSync(file);
  }
}

/** Logs on this machine, whose sources are paths. `onRead` is told how far into a file the reading has come. */
export function watchedLogs(onRead: (position: number) => void): RawLogs {
  return {
    open: async (source, range = { start: 0, end: Number.POSITIVE_INFINITY }) =>
      Readable.from(partsOf(source, range, onRead), { highWaterMark: 1 }),
    download: async (source) => source,
  };
}

export const localLogs: RawLogs = watchedLogs(() => {});
