import { join } from 'node:path';
import { expect, it } from 'vitest';
import { itemRecords } from '../../lib/reference/items/items.js';
import { knownNames } from '../../lib/reference/names.js';
import { readPatrons } from '../../lib/reference/patrons/patrons.js';
import { readSubscriptions } from '../../lib/reference/subscriptions/subscriptions.js';
import { folderWith } from '../support/folders.js';

const names = knownNames(undefined);

/** Reads a file as the kind that its header shows. */
async function read(content) {
  const path = join(folderWith({ 'a.csv': content }), 'a.csv');
  if (content.startsWith('user')) return [...(await readPatrons(path)).users.values()];
  if (content.startsWith('database')) {
    return (await readSubscriptions(path, names, 1)).rows.map((row) => [row.cost, row.vendor_uses]);
  }
  const titles = [];
  for await (const { values } of itemRecords(path)) titles.push(values[1][0]);
  return titles;
}

const USES = 'database,year,cost,vendor_uses';

it.each([
  ['user,faculty\njdoe,"Law\njsmith,Arts\nbob,"Arts"\n', 'row 2, column 2: a quote is not closed'],
  ['user,faculty\nann,Law\njdoe,"Law\njsmith,Arts"\n', 'row 3, column 2: a quote is not closed'],
  ['user,faculty\n"jdoe,Law\n"jsmith",Arts\n', 'row 2, column 1: a quote is not closed'],
  ['user,"faculty\njsmith,Arts"\nann,Law\n', 'row 1, column 2: a quote is not closed'],
  ['item_id;title;type\r\n1;"Map;map\r\n2;Disc 12";disc\r\n', 'row 2, column 2: a quote is not closed'],
  ['item_id,title,type\n1,"Map,map\n2,Plan,map\n3,A 12" disc,disc\n', 'row 2, column 2: a quote is not closed'],
  ['item_id,title,type\n1,"Map,"map"\n', 'row 2, column 2: a quote is not closed'],
  ['database,year,cost,note\nJSTOR,2024,5,"new\nWeb of Science,2024,6,old"\n', 'row 2, column 4: a quote is not'],
  [`${USES}\nJSTOR,2024,$1,200\n`, 'row 2, column 3 (cost): "$1,200" could be'],
  [`${USES}\nNature,2024,"$9,800",4\nJSTOR,2024,1,200\n`, 'row 3, column 3 (cost): "1,200" could be'],
  [`${USES}\nJSTOR,2024,$1,200,\n`, 'row 2, column 3 (cost): a comma has cut'],
  [`${USES}\nJSTOR,2024,120,000\n`, 'row 2, column 3 (cost): a comma has cut'],
  [`${USES},package\nJSTOR,2024,$1,200,35\n`, 'row 2, column 3 (cost): "$1,200" could be'],
  [`${USES},package\nJSTOR,2024,5000,1,910\n`, 'row 2, column 4 (vendor_uses): a comma has cut'],
  ['user,faculty,status\nann,Law,Staff\njsmith,Arts, Media\n', 'row 3, column 3: a separator within a cell'],
  ['item_id,title,type\n1,Plan,map\n2,Leeds,York,\n', 'row 3, column 3: a separator within a cell'],
])('refuses %j', async (content, message) => {
  const error = await read(content).catch((thrown) => thrown);
  expect(error.message).toContain(message);
  expect(error.message).not.toContain('jsmith');
});

it.each([
  ['item_id,title\n1,"Survey map\nLeeds, 1880"\n2,A 12" disc\n', ['Survey map Leeds, 1880', 'A 12" disc']],
  ['item_id,title,type\n1,"""A long\nwalk,"" he said",book\n', ['"A long walk," he said']],
  ['item_id,title,type\n1,"Jazz" on a 7",disc\n2,Plan, disc\n3,Map,disc,\n', ['"Jazz" on a 7"', 'Plan', 'Map']],
  ['item_id,title,type\n1,Plan,map,\n2,Tune,disc,\n', ['Plan', 'Tune']],
  ['database,year,cost,note\nJSTOR,2024,5,"Renewed\nby Ann, Bob, Cy, Di"\n', [[5, null]]],
  [`${USES}\nJSTOR,2024,$1.00,200\n`, [[1, 200]]],
  [`${USES}\nJSTOR,2024,0,200\n`, [[0, 200]]],
  [`${USES}\nJSTOR,2024,900,350\n`, [[900, 350]]],
  [`${USES},package\nJSTOR,2024,$90,350,Big Deal\n`, [[90, 350]]],
])('reads %j', async (content, expected) => {
  expect(await read(content)).toEqual(expected);
});
