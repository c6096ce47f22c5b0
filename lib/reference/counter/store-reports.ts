import { CarrelError } from '../../base/errors.js';
import type { OwnCatalog } from '../../catalog/data.js';
import type { ReferenceStore } from '../../lake/reference-store.js';
import type { ReportFile, StoredReport } from './report.js';

/**
 * Stores the reports of all the files, or else of none, and links their titles. A file that is only a vendor's error
 * throws an `ExceptionsError`, and any other that cannot be read a `BadFileError`.
 */
export async function storeReports(
  _references: ReferenceStore,
  _catalog: OwnCatalog | undefined,
  _files: readonly ReportFile[],
): Promise<StoredReport[]> {
  throw new CarrelError('COUNTER reports cannot be stored yet.');
}
