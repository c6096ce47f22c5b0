import type { SheetOptions } from '../../reference/sheets/sheet.js';

export interface LoadOptions extends SheetOptions {
  /** For patrons: the day from which they hold. Earlier snapshots stay. */
  readonly asOf?: string;
  /** For patrons: the domain that the log has after each name, and the file lacks. */
  readonly userDomain?: string;
  /** For titles: the database of the rows whose `title_url` names none. For counter: that of all the rows. */
  readonly database?: string;
  /** For titles: the package that the lists describe. */
  readonly package?: string;
  /** For titles: first takes out the earlier rows of that package, or else of that database. */
  readonly replace?: boolean;
}

/** The options that only some kinds take. */
export type OwnOption = Exclude<keyof LoadOptions, keyof SheetOptions>;

export const ownFlags: Readonly<Record<OwnOption, string>> = {
  asOf: '--as-of',
  userDomain: '--user-domain',
  database: '--database',
  package: '--package',
  replace: '--replace',
};
