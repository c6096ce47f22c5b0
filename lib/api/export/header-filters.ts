import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import type { Feature } from 'write-excel-file/node';
import {
  getCellAddress,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
} from 'write-excel-file/utility';

const SHEET = 'xl/worksheets/sheet{id}.xml';

interface FilledSheet {
  readonly sheet: string;
  readonly data: readonly (readonly unknown[])[];
}

/** Puts a filter on the first row of each sheet. The sheets' names must need no escaping. */
export function headerFilters(sheets: readonly FilledSheet[]): Feature<Stream | Buffer | Blob> {
  const ranges = sheets.map(({ data }) => `A1:${getCellAddress(data.length - 1, (data[0]?.length ?? 1) - 1)}`);
  // Spreadsheets also keep a filter's range under this reserved name, and sort by that.
  const names = sheets.map(({ sheet }, index) => {
    const range = `'${sheet}'!${ranges[index]?.replace(/[A-Z]+|\d+/g, '$$$&')}`;
    return `<definedName name="_xlnm._FilterDatabase" localSheetId="${index}" hidden="1">${range}</definedName>`;
  });
  const order = getOrderOfSiblings(SHEET, 'worksheet') ?? [];
  return {
    files: {
      transform: {
        [SHEET]: {
          transform: (xml, _, { sheetIndex }) =>
            insertElementMarkupAccordingToOrderOfSiblings(
              xml,
              `<autoFilter ref="${ranges[sheetIndex]}"/>`,
              order,
              'worksheet',
            ),
        },
        'xl/workbook.xml': {
          transform: (xml) => xml.replace('<definedNames/>', () => `<definedNames>${names.join('')}</definedNames>`),
        },
      },
    },
  };
}
