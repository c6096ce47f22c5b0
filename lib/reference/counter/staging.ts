import { BadFileError } from '../../base/errors.js';
import { detach, memo } from '../../base/memo.js';
import { doiOf } from '../../catalog/doi.js';
import type { Workspace } from '../../duckdb/duck.js';
import type { RowWriter } from '../../duckdb/row-writer.js';
import { grouped } from '../../text/counts.js';
import { isbnOf, issnOf } from '../../text/standard-numbers.js';
import { tidy } from '../sheets/csv.js';
import type { Element, Item, Line } from './files/lines.js';
import { LIMITS, tooLarge } from './limits.js';
import type { VendorNames } from './vendor-names.js';
import { termOf } from './vocabulary.js';

const LONGEST_TEXT = 2000;

const plain = (text: string): string => tidy(text.slice(0, LONGEST_TEXT));
const remembered = memo(plain, 1000);

/** How each element is stored. What is not well formed is NULL, and the counts stay. */
const READERS: Readonly<Record<Exclude<Element, 'platform'>, (text: string) => string | null>> = {
  title: remembered,
  product: remembered,
  publisher: remembered,
  // A spreadsheet drops the zeros that start an ISSN without a hyphen.
  print_issn: (text) => issnOf(text.padStart(8, '0')),
  online_issn: (text) => issnOf(text.padStart(8, '0')),
  print_isbn: isbnOf,
  online_isbn: isbnOf,
  doi: doiOf,
  proprietary_id: remembered,
  data_type: termOf,
  section_type: termOf,
  yop: (text) => /^\s*(\d{1,4})\s*$/.exec(text)?.[1] ?? null,
  access_type: termOf,
  access_method: termOf,
};
const STORED = Object.keys(READERS) as (keyof typeof READERS)[];

const shape = {
  ...(Object.fromEntries(STORED.map((element) => [element, 'text'])) as Record<keyof typeof READERS, 'text'>),
  part: 'integer',
  sub_database: 'text',
  metric: 'text',
  months: 'list',
  counts: 'list',
} as const;

/** The lines of one report that name one platform. */
export interface Part {
  /** Its number among those of the whole load. */
  readonly id: number;
  /** '' for the lines that name none. */
  readonly platform: string;
  readonly metrics: Set<string>;
}

/** What has been seen of one report. */
export class Tally {
  readonly parts = new Map<string, Part>();
  /** By month, how many counts there are, and their sum by metric. */
  readonly months = new Map<string, { counts: number; readonly sums: Map<string, number> }>();
  hasZeros = false;
  private counts = 0;

  constructor(readonly place: string) {}

  add(part: Part, metric: string, { months, counts }: Line): void {
    if (counts.length > 0 && part.metrics.add(metric).size > LIMITS.metrics)
      throw tooLarge(this.place, `${LIMITS.metrics} metrics`);
    this.counts += counts.length;
    if (this.counts > LIMITS.counts) throw tooLarge(this.place, `${grouped(LIMITS.counts)} counts`);
    for (const [at, month] of months.entries()) {
      const count = counts[at] ?? 0;
      let ofMonth = this.months.get(month);
      if (!ofMonth) {
        ofMonth = { counts: 0, sums: new Map() };
        if (this.months.set(month, ofMonth).size > LIMITS.months) throw tooLarge(this.place, `${LIMITS.months} months`);
      }
      ofMonth.counts++;
      ofMonth.sums.set(metric, (ofMonth.sums.get(metric) ?? 0) + count);
      this.hasZeros ||= count === 0;
    }
  }
}

/** Holds the lines of a load on disk, a row each, until the headers have told what to do with them. */
export class Staging {
  partCount = 0;
  private readonly writer: RowWriter<typeof shape>;
  private readonly productOf: (name: string) => string;
  /** The lines of a JSON item come together, so it is read once for them all. */
  private item: Item | undefined;
  private values: (string | null)[] = [];

  constructor(workspace: Workspace, names: VendorNames) {
    this.writer = workspace.rows(shape);
    this.productOf = memo((name) => names.product(name));
  }

  partOf(tally: Tally, platform: string): Part {
    const known = tally.parts.get(platform);
    if (known) return known;
    const part = { id: this.partCount++, platform: detach(platform), metrics: new Set<string>() };
    if (tally.parts.set(part.platform, part).size > LIMITS.platforms)
      throw tooLarge(tally.place, `${LIMITS.platforms} platforms`);
    return part;
  }

  add(tally: Tally, line: Line): void {
    const { item } = line;
    const metric = termOf(line.metric);
    if (metric === '')
      throw new BadFileError(`${tally.place}: it has counts without a Metric_Type. Ask the vendor to correct it.`);
    const part = this.partOf(tally, remembered(item.platform ?? ''));
    tally.add(part, metric, line);
    if (line.counts.length === 0) return;
    if (item !== this.item)
      this.values = STORED.map((element) => (item[element] && READERS[element](item[element])) || null);
    this.item = item;
    const { row } = this.writer;
    for (const [at, element] of STORED.entries()) row[element].set(this.values[at] ?? null);
    row.part.set(part.id);
    row.sub_database.set((item.product && this.productOf(remembered(item.product))) || null);
    row.metric.set(metric);
    row.months.set(line.months);
    row.counts.set(line.counts.map(String));
    this.writer.endRow();
  }

  /** Ends the staging, and returns SQL for its counts, a row each. */
  close(): string {
    this.writer.close();
    return `(SELECT * EXCLUDE (months, counts), unnest(months) AS month, CAST(unnest(counts) AS BIGINT) AS count
      FROM ${this.writer.sql})`;
  }
}
