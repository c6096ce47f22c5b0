import type { Header } from '../header.js';

/** The elements that describe a report's item, with the `keyOf` each name that vendors give them. */
const NAMES = {
  platform: ['platform', 'platformname'],
  title: ['title', 'item', 'journal', 'journaltitle', 'booktitle'],
  product: ['database', 'databasename'],
  publisher: ['publisher'],
  print_issn: ['printissn', 'printedissn', 'pissn', 'issn'],
  online_issn: ['onlineissn', 'eissn'],
  print_isbn: ['printisbn'],
  online_isbn: ['isbn', 'onlineisbn', 'eisbn'],
  doi: ['doi'],
  proprietary_id: ['proprietaryid', 'proprietary', 'proprietaryidentifier'],
  data_type: ['datatype'],
  section_type: ['sectiontype'],
  yop: ['yop', 'yearofpublication'],
  access_type: ['accesstype'],
  access_method: ['accessmethod'],
} as const;

export type Element = keyof typeof NAMES;

export const ELEMENTS: ReadonlyMap<string, Element> = new Map(
  Object.entries(NAMES).flatMap(([element, keys]) => keys.map((key) => [key, element as Element] as const)),
);

/** An item's elements, as the vendor wrote them. */
export type Item = Partial<Record<Element, string>>;

/** The counts of one item and metric, as on one row of a table. `counts` is in step with `months`. */
export interface Line {
  readonly item: Item;
  readonly metric: string;
  readonly months: string[];
  readonly counts: number[];
}

/** One report in a file. */
export interface Source {
  /** What a message calls it. */
  readonly place: string;
  /** Hands over its lines, and then returns its header, which JSON may have last. */
  read(add: (line: Line) => void, warn: (text: string) => void): Promise<Header>;
}
