import { accessSync, constants } from 'node:fs';
import { codeOf } from '../base/errors.js';
import { keyPath } from '../lake/key-file.js';
import { feedChooser, findFiles, type LocalFile } from './files.js';
import { checkConfig, DEFAULT_CONFIG_FILE, type LakeOptions } from './options.js';
import { clearProgress, counted, print, showProgress, warn } from './terminal.js';

export interface IngestOptions extends LakeOptions {
  readonly feed?: string;
  readonly chunkBytes?: number;
  readonly again?: boolean;
}

async function upload(files: readonly LocalFile[], name: string, options: IngestOptions): Promise<number> {
  const { openStack } = await import('./stack.js');
  await checkConfig(options);
  const stack = await openStack(name);
  const feedOf = feedChooser(stack.feeds, options.feed);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let [sent, failed] = [0, 0];
  for (const file of files) {
    const onProgress = (bytes: number): void => showProgress((sent + bytes) / total, `uploading ${file.name}`);
    try {
      accessSync(file.path, constants.R_OK);
    } catch (error) {
      warn(`${file.name}: it cannot be opened (${codeOf(error)}). Check that it is there and that you may read it.`);
      failed++;
      continue;
    }
    await stack.upload(file, { feed: feedOf(file), again: options.again, onProgress });
    sent += file.bytes;
  }
  clearProgress();
  await print(
    `Uploaded ${counted(files.length - failed, 'file')}. To follow them, run: carrel status --stack ${name}\n`,
  );
  return failed > 0 ? 1 : 0;
}

export async function ingestCommand(paths: readonly string[], options: IngestOptions): Promise<number> {
  const files = findFiles(paths, [options.lake, keyPath(options.lake), options.config ?? DEFAULT_CONFIG_FILE]);
  if (files.length === 0) warn(`There are no files in ${paths.join(', ')}.`);
  if (options.stack !== undefined) return upload(files, options.stack, options);
  const { ingestLocally } = await import('./ingest-local.js');
  return ingestLocally(files, options);
}
