import { exceptionsIn } from './exceptions.js';
import { streamJson } from './files/json-stream.js';
import type { Glance } from './report.js';

/**
 * Reads a JSON file as far as its header and its first item, and stores nothing. It throws a `BadFileError`, which
 * calls the file `name`, if that much of it is not JSON.
 */
export async function glanceAt(path: string, name = path): Promise<Glance> {
  let header: unknown;
  let hasItems = false;
  const document = await streamJson(
    name,
    { path },
    {
      header(value) {
        header = value;
      },
      item() {
        hasItems = true;
      },
      isDone: () => hasItems && header !== undefined,
    },
  );
  return { exceptions: exceptionsIn(document ?? { Report_Header: header }), hasItems };
}
