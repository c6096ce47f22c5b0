/** Text from a log or a file's name, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** As `printable`, but tabs and line ends stay. */
export const printableLines = (text: string): string => text.replace(/[^\t\r\n]+/g, printable);
