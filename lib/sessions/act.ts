import { detach } from '../base/memo.js';
import type { Action } from '../catalog/data.js';
import type { SessionKeys, Tags } from '../catalog/tags.js';

/** How a request was answered. `partial` is a part of a file, or word that the reader's copy is still good. */
export type Answer = 'success' | 'partial' | 'redirect' | 'refusal' | 'other';

/** A kept request, as it comes to its session. */
export interface SessionRequest {
  /** Its place among the requests that the build reads, by which a verdict on it finds its row. */
  readonly position: number;
  readonly time: number;
  readonly url: string;
  readonly answer: Answer;
  readonly isPost: boolean;
  readonly tags: Tags;
}

export const isGood = ({ answer }: { readonly answer: Answer }): boolean =>
  answer === 'success' || answer === 'partial';

/** A request whose verdict depends on the rest of its session. It is held until that ends, and then judged. */
export class Act {
  readonly position: number;
  readonly time: number;
  readonly url: string;
  readonly answer: Answer;
  readonly isPost: boolean;
  readonly database: string | null;
  readonly action: Action | null;
  readonly keys: SessionKeys;
  readonly searchKind: Tags['searchKind'];
  readonly products: Tags['products'];
  /** The session may fill in these where the URL does not. */
  itemId: string | null;
  searchText: string | null;
  subDatabase: string | null;
  issn: string | null;
  isbn: string | null;
  titleKey: string | null;
  /** Tells one item from another, within the database. A URL that names no item stands for one. */
  item: string;
  /** The verdicts, from which `requests` gets its columns. */
  served: boolean;
  denied = false;
  isUse = false;
  isDenial = false;
  isQuery = false;
  isProductInferred = false;
  /** On a served download: the items that the whole session downloaded from the database. */
  sessionDownloads = 0;
  /** Whether `itemId` or `searchText` came from another request. */
  hasBorrowed = false;
  /** Whether `issn`, `isbn` or `titleKey` did. */
  hasBorrowedTitle = false;

  constructor(request: SessionRequest) {
    const { tags } = request;
    this.position = request.position;
    this.time = request.time;
    // These texts are cut from a batch of URLs, all of which they would keep in memory while the session is open.
    this.url = tags.action === null ? '' : detach(request.url);
    this.itemId = tags.itemId && detach(tags.itemId);
    this.searchText = tags.searchText && detach(tags.searchText);
    this.item = this.itemId ?? (tags.doi ? detach(tags.doi) : this.url);
    this.answer = request.answer;
    this.isPost = request.isPost;
    this.database = tags.database;
    this.action = tags.action;
    this.keys = tags.inSession;
    this.searchKind = tags.searchKind;
    this.products = tags.products;
    this.subDatabase = tags.subDatabase;
    this.issn = tags.issn;
    this.isbn = tags.isbn;
    this.titleKey = tags.titleKey;
    this.served = isGood(request);
  }
}

const STEPS: Readonly<Record<Action, number>> = { search: 1, landing: 2, view: 3, download: 4 };
const stepOf = ({ action }: Act): number => (action === null ? 0 : STEPS[action]);
const byText = (a: string | null, b: string | null): number => (a === b ? 0 : (a ?? '') < (b ?? '') ? -1 : 1);

/**
 * Logs keep whole seconds. Within one, acts take the order of a usual visit, in which a redirect comes before the page
 * that it leads to, and then the order of their content. The order of their arrival must not matter.
 */
export function inOrder(a: Act, b: Act): number {
  return (
    a.time - b.time ||
    stepOf(a) - stepOf(b) ||
    Number(isGood(a)) - Number(isGood(b)) ||
    byText(a.url, b.url) ||
    byText(b.subDatabase, a.subDatabase) ||
    byText(a.products, b.products) ||
    byText(b.itemId, a.itemId)
  );
}

/** Adds to a set, and tells whether the value was new to it. */
export function isFirst(seen: Set<string>, value: string): boolean {
  return seen.size < seen.add(value).size;
}
