const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;

/** A date with its day. A year or a span of years alone may be what a database covers, and so a part of its name. */
const FULL_DATE = [
  String.raw`${YEAR}(?:0[1-9]|1[0-2])[0-3]\d`,
  String.raw`${YEAR}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d\d?[-/.]\d\d?[-/.](?:20)?\d\d`,
  String.raw`${MONTH} ${DAY},? 20\d\d`,
  String.raw`${DAY}[- ]${MONTH},?[- ]20\d\d`,
].join('|');
const ANY_DATE = String.raw`${FULL_DATE}|(?:${MONTH},? |\d\d?[-/.])?${YEAR}(?:[-/.]?\d\d)?`;

const INCLUDE_FILE = '(?:OCLC )?include ?file';
const CHANGED = String.raw`(?:(?:last|OCLC|stanza) )?(?:updated?|upd|added|revised|rev|modified|edited|changed|created|checked)\b`;

const dateNote = new RegExp(
  [
    String.raw`[([] ?(?:${INCLUDE_FILE}|(?:last )?updated)[^()[\]]*[)\]]`,
    String.raw`[([] ?${CHANGED}[^()[\]]*?(?:${ANY_DATE})[^()[\]]*[)\]]`,
    String.raw`[([] ?(?:OCLC,? )?(?:${FULL_DATE}) ?[)\]]`,
    `(?:[-–—,:]+ ?| )(?:${INCLUDE_FILE} )?${CHANGED}[.:]? ?(?:on )?(?:${ANY_DATE})$`,
    `(?: [-–—]+)? (?:${FULL_DATE})$`,
  ]
    .map((note) => ` ?(?:${note})`)
    .join('|'),
  'gi',
);

/** A stanza's title without the note of when it was added or changed, which OCLC and most libraries end it with. */
export function withoutDateNote(title: string): string {
  return (
    title
      .replace(/\s+/g, ' ')
      .replace(dateNote, '')
      .replace(/[-–—,: ]+$/, '')
      .trim() || title
  );
}
