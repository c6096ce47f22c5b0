import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { BadFileError, codeOf, UsageError } from '../../base/errors.js';
import { decodeDocument } from '../../text/charset.js';
import { documentText } from '../../text/document.js';
import { countTerms } from '../../text/term-counts.js';
import { type OutputFormat, printResult } from '../output/tables.js';
import { warn } from '../output/terminal.js';
import { type ConfigFlags, configuredTerms } from '../vocabulary.js';

interface TermsOptions extends ConfigFlags {
  readonly format: OutputFormat;
}

async function readBytes(path: string): Promise<Buffer> {
  try {
    return path === '-' ? await buffer(process.stdin) : await readFile(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw new UsageError(`${path}: there is no such file.`);
    if (codeOf(error) === 'EISDIR') throw new UsageError(`${path}: it is a folder. Name one document.`);
    throw error;
  }
}

export async function termsCommand(path: string, options: TermsOptions): Promise<number> {
  const { termsOf } = await configuredTerms(options);
  const source = decodeDocument(await readBytes(path));
  if (source.startsWith('%PDF-') || source.slice(0, 1024).includes('\0')) {
    throw new BadFileError(`${path}: it is not HTML or text. Save it as one of those, in UTF-8.`);
  }
  const text = documentText(source, path);
  if (text.includes('\ufffd')) warn(`${path}: some characters could not be read. Save it as UTF-8.`);
  async function* pages() {
    yield countTerms(termsOf(text));
  }
  await printResult({ columns: ['term', 'count'], pages: pages() }, options.format);
  return 0;
}
