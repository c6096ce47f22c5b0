import { expect, it } from 'vitest';
import { TestLake } from '../support/lake.js';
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
