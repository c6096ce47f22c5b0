import { type Block, encode } from '../log/block.js';
import { percentDecode } from '../text/decode.js';
import { type LetterPairs, letterPairsAt, letterPairsOf } from './path-prefilter.js';
import { MAX_MATCHED_LENGTH } from './pattern.js';

/** The parts of a URL that rules look at. */
export interface Target {
  readonly secure: boolean;
  /** Decoded, without `;name=value` parameters. Null if it is too long to be any platform's. */
  readonly path: string | null;
  /** Those of `path`, by which most patterns are ruled out without being run. */
  readonly letterPairs: LetterPairs;
  /** Raw, without the `?`. */
  readonly query: string;
}

// Only with a name and `=`: a SICI-style DOI ends in `;2-X`.
const PATH_PARAMETER = /;[a-z_]+=[^/;]*/gi;

const PERCENT = 37;
const SLASH = 47;
const SEMICOLON = 59;
const QUESTION_MARK = 63;
const HTTP = encode('http').getInt32(0);
const S = 's'.charCodeAt(0);

// Twice, because download hosts encode a DOI that is encoded already.
const decoded = (raw: string): string => percentDecode(percentDecode(raw.replace(PATH_PARAMETER, '')));

/** Splits a URL by its bytes, as `new URL` is slow and refuses much that logs hold. */
export function targetAt(block: Block, start: number, end: number): Target {
  const { bytes, view } = block;
  let path = block.scan(SLASH, QUESTION_MARK, start, end);
  const hasHost = path > start && path + 1 < end && bytes[path] === SLASH && bytes[path + 1] === SLASH;
  if (hasHost) path = block.scan(SLASH, QUESTION_MARK, path + 2, end);
  const queryStart = block.scan(QUESTION_MARK, QUESTION_MARK, path, end);
  const raw = path === queryStart ? '/' : block.text(path, queryStart);
  const isPlain = path < queryStart && block.scan(PERCENT, SEMICOLON, path, queryStart) === queryStart;
  const text = raw.length > MAX_MATCHED_LENGTH ? null : isPlain ? raw : decoded(raw);
  return {
    secure: end - start > 4 && view.getInt32(start) === HTTP && bytes[start + 4] === S,
    path: text,
    letterPairs: isPlain ? letterPairsAt(bytes, path, queryStart) : letterPairsOf(text ?? ''),
    query: queryStart === end ? '' : block.text(queryStart + 1, end),
  };
}
