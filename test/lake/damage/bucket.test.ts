import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { s3Client } from '../../../lib/aws/s3-client.js';
import { S3Store } from '../../../lib/aws/s3-store.js';
import { parseConfig } from '../../../lib/config/schema.js';
import { findDamage } from '../../../lib/lake/damage/find-damage.js';
import { readDay, writeDay } from '../../../lib/lake/days.js';
import { symlinkPublisher } from '../../../lib/lake/publish.js';
import { bucketReferences } from '../../../lib/lake/reference-store.js';
import { itemsTable } from '../../../lib/lake/reference-tables.js';
import { readRecords } from '../../../lib/lake/status.js';
import { localLogs } from '../../../lib/log/local-logs.js';
import { build } from '../../../lib/pipeline/build/build.js';
import { ingest } from '../../../lib/pipeline/local/ingest.js';
import { openServices } from '../../../lib/pipeline/services.js';
import { Bucket } from '../../simulation/buckets.js';
import { targetOf } from '../../simulation/link-watch.js';
import { rowsOf } from '../../simulation/parquet.js';
import { folderWith } from '../../support/folders.js';
import { catalog, oneFeed, uploadsOf } from '../../support/lake.js';
import { pages, text } from '../../support/logs.js';

const day = '2024-03-12';
const bucket = new Bucket({ now: Date.now });
const reads = [];
/** If it is set, the next conditional write lands, this runs, and the write is sent again. */
let whileAnswerIsLost: (() => Promise<void>) | undefined;

const client = s3Client();
client.send = async ({ constructor: { name }, input }) => {
  const action = name.replace(/Command$/, '');
  if (action === 'GetObject') reads.push(input.Key);
  if (whileAnswerIsLost && (input.IfMatch || input.IfNoneMatch)) {
    const meanwhile = whileAnswerIsLost;
    whileAnswerIsLost = undefined;
    bucket[action](input);
    await meanwhile();
  }
  return bucket[action](input);
};
const lake = new S3Store(client, 'lake');
const config = parseConfig(oneFeed(), 'carrel.yaml');
const publisher = symlinkPublisher(lake, lake.root);
const services = await openServices({ config, catalog, key: 'a key', lake, publisher, scratch: folderWith() });
const unheard = { reading() {}, received() {}, building() {} };
await ingest(uploadsOf({ 'a.log': text(pages(3)) }), localLogs, unheard, services);
const sound = new Map(bucket.objects);
beforeEach(() => {
  bucket.objects = new Map(sound);
});
afterAll(() => services.duck.close());

const damage = async () => findDamage(lake, await readRecords(lake));

describe("a day's tables", () => {
  const link = `requests/day=${day}/symlink.txt`;
  const withoutSizes = async () => writeDay(lake, { ...(await readDay(lake, day)), sizes: undefined });
  const cutTo = (bytes) =>
    lake.write(targetOf(bucket, link), bucket.objects.get(targetOf(bucket, link)).bytes.subarray(0, bytes));

  it.each([() => {}, withoutSizes])('are found sound by listings alone, and are not built again', async (prepare) => {
    await prepare();
    const records = await readRecords(lake);
    reads.length = 0;
    expect([await findDamage(lake, records), reads]).toEqual([[], []]);
    expect((await build(day, services)).changed).toBe(false);
  });

  it.each([
    ['the link is gone', 'missing', () => lake.remove([link])],
    ['the file is gone', 'missing', () => lake.remove([targetOf(bucket, link)])],
    ['the link is an older one', 'missing', () => lake.write(link, `s3://lake/data/day=${day}/requests-old.parquet\n`)],
    ['the file is short', 'cut off', () => cutTo(100)],
    [
      'a file of no known size is gone',
      'missing',
      () => withoutSizes().then(() => lake.remove([targetOf(bucket, link)])),
    ],
    ['a file of no known size is empty', 'cut off', () => withoutSizes().then(() => cutTo(0))],
  ])('are mended when %s', async (_, fault, harm) => {
    await harm();
    expect(await damage()).toEqual([{ part: 'table', name: 'requests', day, fault }]);
    expect((await build(day, services)).changed).toBe(true);
    expect(await damage()).toEqual([]);
  });

  it('stay when their fragments are lost', async () => {
    await lake.remove(bucket.keys('fragments/'));
    expect(await damage()).toEqual([{ part: 'fragment', name: 'a.log', day, fault: 'missing' }]);
    await build(day, services);
    expect(await rowsOf(bucket.objects.get(targetOf(bucket, link)), services.duck)).toHaveLength(3);
  });

  it('show that a record is lost, and not yet to come', async () => {
    await lake.remove(bucket.keys('days/'));
    expect(await damage()).toEqual([{ part: 'record', day, fault: 'missing' }]);
    await lake.remove([link]);
    expect(await damage()).toEqual([]);
  });
});

describe('a reference table', () => {
  const change = (sql) => bucketReferences(lake, services.duck, lake.root)(itemsTable, async (present) => sql(present));
  const row = (id) => `SELECT '${id}', NULL, NULL, NULL, NULL`;
  const add = (id) => change((present) => `${present} UNION ${row(id)}`);
  const file = () => targetOf(bucket, 'items/symlink.txt');
  const ids = async () =>
    (await rowsOf(bucket.objects.get(file()), services.duck)).map(({ item_id }) => item_id).join('');
  beforeEach(() => change(() => `FROM (${row('a')}) AS rows (item_id, title, collection, type, partner)`));

  it.each([
    ['nothing happens', async () => {}, 'ab'],
    ['another load comes', () => add('c'), 'abc'],
  ])('keeps its rows when the answer to a load is lost and %s before the repeat', async (_, meanwhile, wanted) => {
    whileAnswerIsLost = meanwhile;
    await add('b');
    expect([await ids(), bucket.keys('data/reference/')]).toEqual([wanted, [file()]]);
  });

  it('is not taken for empty when its link dangles', async () => {
    await lake.remove([file()]);
    expect(await damage()).toEqual([{ part: 'reference table', name: 'items', fault: 'missing' }]);
    await expect(add('b')).rejects.toThrow('The table items is missing. Run carrel load items again.');
  });
});
