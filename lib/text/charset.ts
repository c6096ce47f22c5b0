import { decodeBuffer } from 'encoding-sniffer';

export interface Charsets {
  /** The character set that the server named for the document. */
  readonly declared?: string | undefined;
  /** The character set for a document that names none. It is UTF-8 by default. */
  readonly assumed?: string | undefined;
}

/** Decodes as the HTML standard says: by the byte order mark, else `declared`, else a `<meta>` tag, else `assumed`. */
export function decodeDocument(bytes: Buffer, { declared, assumed = 'utf-8' }: Charsets = {}): string {
  return decodeBuffer(bytes, { transportLayerEncodingLabel: declared, defaultEncoding: assumed });
}
