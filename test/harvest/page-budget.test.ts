import { expect, it } from 'vitest';
import { CostlyPageError, withinTime } from '../../lib/harvest/page-budget.js';
import { parseHtml } from '../../lib/text/parse-html.js';
import { crawl, links, serve } from './support.js';

it('stops matching that never yields', () => {
  const $ = parseHtml('<div>'.repeat(500));
  const endless = () => {
    for (;;) $('p div div');
  };
  expect(() => withinTime(50, endless)).toThrow(CostlyPageError);
  expect(withinTime(60_000, () => $('div').length)).toBe(500);
});

it('lists a page whose fields repeat its text too often, and goes on', async () => {
  const server = await serve({
    '/': links('/item/1', '/item/2'),
    '/item/1': `${'<div>'.repeat(400)}${'w'.repeat(50_000)}`,
    '/item/2': '<table><tr><td>Map</table>',
  });
  const fields = { title: 'table > tbody > tr', all: { selector: 'div', slice: [0] } };
  expect(await crawl(server, { fields })).toMatchObject({
    titles: ['Map'],
    broken: [['/item/1', expect.stringContaining('10 times its own text'), '/']],
  });
});
