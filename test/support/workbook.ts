import { zip } from './logs.js';

/** The styles that a cell's `s` can name. */
export const STYLE = { date: 1, sixDigits: 2, euro: 3 };

const STYLES = `<styleSheet>
<numFmts><numFmt numFmtId="164" formatCode="000000"/><numFmt numFmtId="165" formatCode="#,##0.00\\ [$€-407]"/></numFmts>
<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`;
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(cell, address) {
  if (cell === null) return `<c r="${address}" s="0"/>`;
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  const { r = address, s = 0, t = 'n', f, v = '' } = typeof cell === 'number' ? { v: cell } : cell;
  return `<c r="${r}" s="${s}" t="${t}">${f ? `<f>${f}</f>` : ''}<v>${v}</v></c>`;
}

function sheetXml(rows) {
  const cellsOf = (row, number) => row.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + number));
  const xml = rows.map((row, at) => `<row r="${at + 1}">${cellsOf(row, at + 1).join('')}</row>`);
  return `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
}

/**
 * An .xlsx file with these sheets, by name. A cell is a text, a number, or the parts that the format gives it: `v` for the
 * value, `f` the formula, `s` the style, `t` the type and `r` the address. A sheet whose name starts with "hidden" is so.
 */
export function workbook(sheets) {
  const each = (xmlOf) => Object.keys(sheets).map(xmlOf).join('');
  const state = (name) => (name.startsWith('hidden') ? 'hidden' : 'visible');
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each(
      (name, at) => `<sheet name="${name}" sheetId="${at + 1}" state="${state(name)}" r:id="r${at}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, at) => `<Relationship Id="r${at}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/${at}.xml"/>`,
    )}</Relationships>`,
    'xl/styles.xml': STYLES,
    ...Object.fromEntries(Object.values(sheets).map((rows, at) => [`xl/worksheets/${at}.xml`, sheetXml(rows)])),
  });
}
