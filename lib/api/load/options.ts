import type { SheetOptions } from '../../reference/sheets/sheet.js';

export interface LoadOptions extends SheetOptions {
  /** For patrons: the day from which they hold. Earlier snapshots stay. */
  readonly asOf?: string;
  /** For patrons: the domain that the log has after each name, and the file lacks. */
  readonly userDomain?: string;
}
