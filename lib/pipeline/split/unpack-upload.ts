import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { RawLogs } from '../../log/raw-logs.js';
import { type UnpackedLog, unpack } from '../../log/unpack.js';
import type { Upload } from '../messages.js';

/** Yields the logs in an upload. If a zip has to be downloaded, its copy is deleted afterwards. */
export async function* logsIn(
  raw: RawLogs,
  upload: Pick<Upload, 'source' | 'bytes'>,
  scratch: string,
): AsyncGenerator<UnpackedLog> {
  const folder = await mkdtemp(join(scratch, 'upload-'));
  try {
    yield* unpack(raw, upload, folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
