export type Pieces = AsyncIterator<Buffer, undefined>;

/** Cuts a stream into pieces of at most `bytes`. None is empty. */
export async function* inPieces(parts: AsyncIterable<Buffer>, bytes: number): AsyncGenerator<Buffer, undefined> {
  for await (const part of parts) {
    for (let at = 0; at < part.length; at += bytes) yield part.subarray(at, at + bytes);
  }
}

/** The input from its next byte that is not NUL, starting in `piece`. `undefined` if only NULs are left. */
export async function afterPadding(piece: Buffer | undefined, pieces: Pieces): Promise<Buffer | undefined> {
  for (let next = piece; next; next = (await pieces.next()).value) {
    const start = next.findIndex((byte) => byte !== 0);
    if (start >= 0) return next.subarray(start);
  }
  return undefined;
}
