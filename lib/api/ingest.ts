import { keyPath } from '../lake/key-file.js';
import type { Backend, IngestOptions } from './backend.js';
import { checkCount, MAX_CHUNK_BYTES, MAX_THREADS } from './checks.js';
import { DEFAULT_CONFIG_FILE } from './config-files.js';
import { findFiles } from './log-files.js';
import type { IngestResult } from './results.js';

/** `lakeFolder` is passed over, with its key and the config, in case they lie among the logs. */
export async function ingest(
  backend: Backend,
  paths: readonly string[],
  lakeFolder: string,
  options: IngestOptions,
): Promise<IngestResult> {
  const { configs, warn } = backend.surroundings;
  checkCount('--threads', options.threads, MAX_THREADS);
  checkCount('--chunk-bytes', options.chunkBytes, MAX_CHUNK_BYTES);
  const files = findFiles(paths, [lakeFolder, keyPath(lakeFolder), configs.given ?? DEFAULT_CONFIG_FILE]);
  if (files.length === 0) warn(`There are no files in ${paths.join(', ')}.`);
  return backend.ingest(files, options);
}
