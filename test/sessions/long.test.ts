import { expect, it } from 'vitest';
import { oneFeed, TestLake } from '../support/lake.js';
import { after, line } from '../support/logs.js';

it("lists each item of a harvester's session once, and serves only the redirects of items that it did not download", async () => {
  const count = 20_500;
  const pdf = (item, second, status = 200) =>
    line({ at: after(second), status, url: `https://www.sciencedirect.com/science/article/pii/S${item}/pdf` });
  const lines = [
    ...Array.from({ length: count }, (_, item) => pdf(item, Math.floor(item / 100))),
    pdf(1, 500),
    pdf(2, 501, 302),
    pdf(count, 502, 302),
  ];
  const lake = await new TestLake().ingest({ 'a.log': lines });
  expect(
    await lake.query('SELECT downloads, len(items) AS items, items = list_sort(items) AS sorted FROM sessions'),
  ).toEqual([{ downloads: count + 2, items: count + 1, sorted: true }]);
});

it("sorts a session's items by their bytes in UTF-8, and lists each once", async () => {
  const ids = ['😀', 'a', '\uff21', 'é', 'B', 'a'];
  const lines = ids.map((id, index) => line({ at: after(index * 60), url: `https://db.example.com/item/${id}` }));
  const lake = await new TestLake(oneFeed({ profile: 'collection', item: '^/item/(.+)' })).ingest({ 'a.log': lines });
  expect(await lake.query('SELECT items FROM sessions')).toEqual([{ items: ['B', 'a', 'é', '\uff21', '😀'] }]);
});

it('finds a repeat among thousands of other requests within its window, and none beyond it', async () => {
  const page = (number, second) => line({ at: after(second), url: `https://db.example.com/${number}` });
  const pages = (second) => Array.from({ length: 3000 }, (_, number) => page(number, second));
  const lake = await new TestLake().ingest({ 'a.log': [...pages(0), ...pages(30), ...pages(61)] });
  expect(await lake.query('SELECT requests FROM sessions')).toEqual([{ requests: 6000 }]);
});
