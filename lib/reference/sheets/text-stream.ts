import { createReadStream } from 'node:fs';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { UsageError } from '../../base/errors.js';

/** What to do about a file that is not UTF-8. */
export const ENCODING_REMEDY = 'give its encoding, as in --encoding windows-1252';

/** Turns bytes into text. `encoding` is a label of the WHATWG Encoding Standard. A byte order mark overrules it. */
export async function decoderOf(encoding: string): Promise<Transform> {
  // Node's own TextDecoder is not used, as some releases read windows-1252 as Latin-1 and so lose the euro sign.
  const { DecodeStream, getEncoding } = await import('encoding-sniffer');
  // The library passes over a label that it does not know, and the default then shows through.
  const under = (defaultEncoding: string): string =>
    getEncoding(new Uint8Array(), { userEncoding: encoding, defaultEncoding });
  if (under('utf-8') !== under('windows-1252')) {
    throw new UsageError(`--encoding ${encoding}: give a name such as windows-1252, macintosh, shift_jis or utf-16le.`);
  }
  return new DecodeStream({ userEncoding: encoding });
}

/** Streams a file as UTF-8. */
export async function textStream(path: string, encoding: string | undefined): Promise<Readable> {
  if (encoding === undefined) return createReadStream(path);
  // The callback has nothing to do: an error in either stream also ends the reading.
  return pipeline(createReadStream(path), await decoderOf(encoding), () => {});
}
