// The library that reads a workbook gives values alone, and sets no limits. This file looks at the workbook's XML first,
// for its size and for what a value does not tell.
import { text } from 'node:stream/consumers';
import { load } from 'cheerio/slim';
import { openPromise } from 'yauzl';
import { BadFileError } from '../../base/errors.js';
import { grouped } from '../../text/counts.js';
import { UNCALCULATED } from './csv.js';

const MOST_MEGABYTES = 256;
const MOST_PARTS = 10_000;
const MOST_CELLS = 20_000_000;
const LAST_ROW = 1_048_576;

const tooLarge = (path: string, what: string): BadFileError =>
  new BadFileError(`${path}: ${what}, which is more than Carrel reads of a workbook. Save the sheet as "CSV UTF-8".`);

/** What a cell shows that its value lacks. */
export interface CellLook {
  /** The width to which its format fills a number with leading zeros. */
  readonly digits?: number;
  /** The sign or code that its format puts beside a number. */
  readonly currency?: string;
  /** What stands in place of a value, such as `#REF!`. */
  readonly error?: string;
}

export interface SheetOutline {
  readonly name: string;
  readonly isHidden: boolean;
  /** By row and then by column, both from 0. Most cells have none. */
  readonly looks: readonly (readonly (CellLook | undefined)[] | undefined)[];
}

/** Unpacks the XML parts, by name. yauzl fails a part that is longer than it claims to be. */
async function xmlParts(path: string): Promise<Map<string, string>> {
  const zip = await openPromise(path, { autoClose: false });
  try {
    if (zip.entryCount > MOST_PARTS) throw tooLarge(path, `it has over ${grouped(MOST_PARTS)} parts`);
    const entries = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    if (!entries.some(({ fileName }) => fileName === 'xl/workbook.xml')) {
      const isOds = entries.some(({ fileName }) => fileName === 'content.xml');
      const kind = isOds ? 'an OpenDocument file, such as .ods' : 'a zip, but no .xlsx workbook';
      throw new BadFileError(`${path}: it is ${kind}. Save the sheet as .xlsx or as "CSV UTF-8".`);
    }
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MOST_MEGABYTES * 1e6)
      throw tooLarge(path, `it unpacks to over ${MOST_MEGABYTES} MB`);
    const parts = new Map<string, string>();
    for (const entry of entries.filter(({ fileName }) => /\.xml(?:\.rels)?$/.test(fileName)))
      parts.set(entry.fileName, await text(await zip.openReadStreamPromise(entry)));
    return parts;
  } finally {
    zip.close();
  }
}

/** The attributes of the elements that `selector` finds. Some writers give every element a namespace prefix. */
function elements(xml: string | undefined, selector: string): Record<string, string | undefined>[] {
  const $ = load((xml ?? '').replace(/(<\/?)\w+:/g, '$1'), { xml: true });
  return [...$.root().find(selector)].map(({ attribs }) => attribs);
}

/** Reads a number format, such as `000000`, `"$"#,##0.00` or `#,##0 [$€-407]`. */
function lookOfFormat(format: string): CellLook | undefined {
  const [positive = ''] = format.split(';');
  if (/^00+$/.test(positive)) return { digits: positive.length };
  const literals = positive.replace(/\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]/g, '$1');
  const [currency] = /[A-Z]{0,3}\p{Sc}|\b[A-Z]{3}\b|\bkr\b|zł|Kč/u.exec(literals) ?? [];
  return currency === undefined ? undefined : { currency };
}

function looksOfStyles(xml: string | undefined): (CellLook | undefined)[] {
  const formats = new Map(
    elements(xml, 'numFmts > numFmt').map(({ numFmtId, formatCode = '' }) => [numFmtId, lookOfFormat(formatCode)]),
  );
  return elements(xml, 'cellXfs > xf').map(({ numFmtId }) => formats.get(numFmtId));
}

// A sheet is too large to be parsed into a tree. This finds each row's start tag, and each cell with all that it holds.
const ROW_OR_CELL = /<(?:\w+:)?(?:row\s([^<>]*)>|c\s([^<>]*[^<>/])>(.*?)(?:<\/(?:\w+:)?c>|$))/gs;
const ADDRESS = /\br=["']([A-Z]*)(\d+)/;

/** Returns the looks of a sheet's cells, and how many cells the rectangle around its filled ones has. */
function surveyed(
  xml: string,
  styles: readonly (CellLook | undefined)[],
): Pick<SheetOutline, 'looks'> & { cells: number } {
  const looks: (CellLook | undefined)[][] = [];
  let [height, width] = [0, 0];
  for (const [, ofRowTag, attributes = '', content = ''] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = '', digits = '0'] = ADDRESS.exec(ofRowTag ?? attributes) ?? [];
    const row = Number(digits);
    if (row > LAST_ROW) return { looks, cells: Number.POSITIVE_INFINITY };
    if (content === '') continue;
    const [, value] = /<(?:\w+:)?v>([^<]*)/.exec(content) ?? [];
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    [height, width] = [Math.max(height, row), Math.max(width, column)];
    const type = /\bt=["'](\w+)/.exec(attributes)?.[1];
    let look = styles[Number(/\bs=["'](\d+)/.exec(attributes)?.[1])];
    if (type === 'e') look = { error: value };
    else if (!value && type !== 'str' && /<(?:\w+:)?f\b/.test(content)) look = { error: UNCALCULATED };
    if (look === undefined) continue;
    const ofRow = looks[row - 1] ?? [];
    ofRow[column - 1] = look;
    looks[row - 1] = ofRow;
  }
  return { looks, cells: height * width };
}

/** Lists a workbook's sheets, and refuses one that is past the limits. */
export async function sheetOutlines(path: string): Promise<SheetOutline[]> {
  const parts = await xmlParts(path);
  const partOf = new Map(
    elements(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship').map(({ Id, Target = '' }) => [
      Id,
      Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`,
    ]),
  );
  const styles = looksOfStyles(parts.get('xl/styles.xml'));
  let total = 0;
  return elements(parts.get('xl/workbook.xml'), 'sheets > sheet').map((sheet) => {
    const [, id] = Object.entries(sheet).find(([attribute]) => attribute.endsWith(':id')) ?? [];
    const { looks, cells } = surveyed(parts.get(partOf.get(id) ?? '') ?? '', styles);
    total += cells;
    if (total > MOST_CELLS) throw tooLarge(path, `its sheets span over ${grouped(MOST_CELLS)} cells`);
    return { name: sheet.name ?? '', isHidden: /hidden/i.test(sheet.state ?? ''), looks };
  });
}
