/** What init makes of one subject. */
export interface Advice {
  /** Settings and comments for the config. */
  readonly lines: readonly string[];
  /** What to tell the user at once. */
  readonly summary: readonly string[];
}

/** A text in YAML's single quotes, within which a backslash needs no escape. */
export const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;
