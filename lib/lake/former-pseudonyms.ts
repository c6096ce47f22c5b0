// Carrel's first release read a name as UTF-8 and undid no escapes, so it gave each spelling a pseudonym of its own.
// Lakes still hold rows and tombstones under those.
import { escapedSpellings, garbledSpellings, unescapeName } from '../text/user-names.js';
import { type LakeKey, normaliseUser } from './key.js';

/** The pseudonyms that a name once had, without the one that it has now. */
export interface FormerPseudonyms {
  /** Those of its escaped spellings, which stand for this name alone. */
  readonly own: readonly string[];
  /** Those of its Latin-1 bytes. Each also stands for the names that differ from it only in accented letters. */
  readonly shared: readonly string[];
}

const NONE: FormerPseudonyms = { own: [], shared: [] };

// This is above the length of any real name, and bounds the work that one line can cause.
const MAX_NAME_LENGTH = 256;

const asFormerlyRead = (spelling: string): string => spelling.trim().toLowerCase().normalize();

function loggedSpellings(name: string): string[] {
  const byApache = name.replace(/[\\"]/g, '\\$&');
  const byNginx = name.replaceAll('\\', '\\x5c').replaceAll('"', '\\x22');
  const inUrl = name.replace(/[ @\\]/g, encodeURIComponent);
  return [
    ...[...new Set([name, byApache, byNginx])].flatMap((each) => escapedSpellings(each, '\\x')),
    ...[...new Set([name, inUrl])].flatMap((each) => escapedSpellings(each, '%')),
  ];
}

function pseudonymsOfSpellings(spellings: readonly string[], user: string, key: LakeKey): string[] {
  const others = new Set(spellings.map(asFormerlyRead));
  others.delete(user);
  return [...others].map((spelling) => key.pseudonym('user', spelling));
}

export function formerPseudonymsOf(name: string, key: LakeKey): FormerPseudonyms {
  if (/^[\w.-]*$/.test(name) || name.length > MAX_NAME_LENGTH) return NONE;
  const user = normaliseUser(name);
  const unescaped = unescapeName(name).trim();
  return {
    own: pseudonymsOfSpellings([name, ...loggedSpellings(unescaped)], user, key),
    shared: pseudonymsOfSpellings(garbledSpellings(unescaped), user, key),
  };
}

/**
 * The former pseudonyms whose tombstones cover a line of the user `name`, whose field reads as `asUtf8`. A shared one is
 * among them only if this very line would have had it.
 */
export function formerPseudonymsOfLine(name: string, asUtf8: string, key: LakeKey): readonly string[] {
  const { own } = formerPseudonymsOf(name, key);
  return asUtf8 === name ? own : [...own, ...pseudonymsOfSpellings([asUtf8], normaliseUser(name), key)];
}

/** Warns that some rows may be another reader's. `fate` says what becomes of them. */
export function sharedRowsWarning(fate: string): string {
  return (
    "Some rows may be another reader's. An earlier Carrel read them from a Latin-1 log, and gave one pseudonym to names " +
    `that differ only in accented letters. ${fate} To tell the readers apart, ingest those logs with --again.`
  );
}
