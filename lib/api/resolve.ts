import { UsageError } from '../base/errors.js';
import { webAddress } from '../http/address.js';
import type { Patience } from '../reference/works/crossref.js';
import { CROSSREF_API, type ResolveResult, resolveWorks } from '../reference/works/resolve-works.js';
import type { Backend } from './backend.js';
import { checkCount, checkedDay, MAX_TOP } from './checks.js';

export type { ResolveResult };

const MAILTO = /^(?=.{1,254}$)[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d-]+(?:\.[a-z\d-]+)+$/i;

export interface ResolveOptions {
  /** An e-mail address at which Crossref can reach you. It is sent with each request. */
  readonly mailto: string;
  /** The first day whose items are looked up. */
  readonly from?: string;
  /** The most identifiers to look up. */
  readonly limit?: number;
  /** @default 'https://api.crossref.org' */
  readonly api?: string;
  /** Aborting it stores what has been answered, and returns. During the first queries it throws `QueryError`. */
  readonly signal?: AbortSignal;
}

function checkedMailto(given: string | undefined): string {
  const mailto = String(given)
    .trim()
    .replace(/^mailto:/i, '');
  if (MAILTO.test(mailto)) return mailto;
  throw new UsageError(
    '--mailto: give an e-mail address at which Crossref can reach you, such as library@example.edu.',
  );
}

function checkedApi(given: string = CROSSREF_API): string {
  const api = webAddress(given);
  if (api !== undefined && !api.includes('?')) return api.replace(/(?:\/works)?\/*$/, '');
  throw new UsageError(`--api: give an http or https address without a query, such as ${CROSSREF_API}.`);
}

export async function resolve(backend: Backend, options: ResolveOptions, patience?: Patience): Promise<ResolveResult> {
  const { warn, progress } = backend.surroundings;
  const { signal, limit = MAX_TOP } = options;
  const crossref = { mailto: checkedMailto(options.mailto), api: checkedApi(options.api), signal, patience };
  checkCount('--limit', limit, MAX_TOP);
  return resolveWorks({
    crossref,
    from: checkedDay('--from', options.from),
    limit,
    read: (work) => backend.read(({ engine }) => work(engine)),
    change: (work) => backend.changeReferences((_, references) => work(references)),
    warn,
    progress,
  });
}
