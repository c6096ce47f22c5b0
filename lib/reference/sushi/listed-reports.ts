import { readFile, stat } from 'node:fs/promises';
import { fieldsOf, listOf, textOf, unquoted } from '../counter/fields.js';
import { isMonth } from './months.js';
import { isFault, type VendorServer } from './vendor-server.js';
import type { Fault } from './verdict.js';

const MAX_LIST_BYTES = 2 ** 20;

export interface Available {
  readonly first?: string;
  readonly last?: string;
}

/** The reports that a server lists, by their ids in capitals. It is empty if the server did not say. */
export type ListedReports = ReadonlyMap<string, Available>;

async function readList(path: string): Promise<ListedReports> {
  const body = (await stat(path)).size > MAX_LIST_BYTES ? [] : unquoted(await readFile(path, 'utf8'));
  return new Map(
    listOf(unquoted(fieldsOf(body).get('body')) ?? body).flatMap((each) => {
      const fields = fieldsOf(each);
      const id = textOf(fields.get('reportid')).trim().toUpperCase();
      const [first, last] = ['first', 'last']
        .map((end) => textOf(fields.get(`${end}monthavailable`)).slice(0, 7))
        .map((month) => (isMonth(month) && month >= '2000' ? month : undefined));
      return id ? [[id, first && last && first > last ? {} : { first, last }] as const] : [];
    }),
  );
}

/** Only release 5.1 lists months. Reports can be had without the list, so only a fault that would stop them is returned. */
export async function listedReports(server: VendorServer): Promise<ListedReports | Fault> {
  if (server.vendor.release !== '5.1') return new Map();
  const answer = await server.ask({ take: readList, final: ['queued', 'broke', 'heavy'] });
  if (!isFault(answer)) return answer;
  return answer.fault === 'busy' || answer.isOfCredentials ? answer : new Map();
}
