import { stringify } from 'csv-stringify/sync';
import { counterFiles } from './counter/reports.js';
import { COLLECTIONS, ITEMS_PER_COLLECTION } from './portal.js';
import { priceList } from './prices.js';
import { READERS, readerOf } from './proxy.js';
import { healthTitleList, titleList } from './titles.js';

const FACULTIES = ['Science', 'Health', 'Business', 'Humanities'];

/** One reader in twenty is missing, as from a file that is some months old. */
function patrons(): string[][] {
  const readers = Array.from({ length: READERS }, (_, index) => readerOf(index, false)).filter(
    (_, index) => index % 21 !== 10,
  );
  return [
    ['user', 'faculty', 'status'],
    ...readers.map(({ user, subject, group }) => [user, FACULTIES[subject] ?? '', group.replace('Graduate+', '')]),
  ];
}

const DESCRIPTIONS = {
  map: { noun: 'Survey map', collection: 'Historic Maps', type: 'map' },
  pho: { noun: 'Street photograph', collection: 'Town Photographs', type: 'photograph' },
  new: { noun: 'Weekly newspaper', collection: 'Local Newspapers', type: 'newspaper' },
  let: { noun: 'Family letter', collection: 'Letters and Diaries', type: 'letter' },
};

/** Every third item is also in a collection that cuts across the others. */
function items(): string[][] {
  const rows = COLLECTIONS.flatMap(({ prefix }) =>
    Array.from({ length: ITEMS_PER_COLLECTION }, (_, index) => {
      const { noun, collection, type } = DESCRIPTIONS[prefix];
      const partner = prefix === 'new' || index % 8 === 7 ? 'County Historical Society' : 'University Archives';
      const row = (name: string): string[] => [
        `${prefix}${101 + index}`,
        `${noun}, ${1880 + index}`,
        name,
        type,
        partner,
      ];
      return index % 3 === 0 ? [row(collection), row('Mill Town History')] : [row(collection)];
    }).flat(),
  );
  return [['item_id', 'title', 'collection', 'type', 'partner'], ...rows];
}

/** The text of the sample's patrons, items, title lists, prices and COUNTER reports, by their names. */
export function referenceFiles(): Map<string, string> {
  return new Map([
    ['patrons.csv', stringify(patrons())],
    ['items.csv', stringify(items())],
    ['titles.txt', titleList()],
    ['health-titles.txt', healthTitleList()],
    ['prices.csv', priceList()],
    ...[...counterFiles()].map(([name, text]) => [`counter/${name}`, text] as const),
  ]);
}
