import { describe, expect, it } from 'vitest';
import { defaultFeed } from '../../lib/config/config.js';
import { RequestTagger } from '../../lib/pipeline/build/tag-requests.js';
import { explainer } from '../../lib/pipeline/scan/explain.js';
import { itGives } from '../support/cases.js';
import { catalog } from '../support/lake.js';
import { after, line } from '../support/logs.js';

const explain = (settings, url) => explainer({ ...defaultFeed('main', 'collection'), ...settings }, catalog)(url);

const anySegment = { item: '^/o/([^/]+)' };
const pathSearch = { search: { path: '^/find/([^/]+)' } };
const item = (item_id, action = 'view') => ({ action, item_id, search_text: null });
const search = (search_text) => ({ action: 'search', item_id: null, search_text });

const cases = [
  ['an encoded id', anySegment, '/o/maps%3a12', item('maps:12')],
  ['an id that is encoded twice', anySegment, '/o/maps%253A12', item('maps:12')],
  ['a pattern that spells the colon', { item: '^/o/(\\w+:\\d+)' }, '/o/maps%3A12', item('maps:12')],
  ['a pattern that would stop at the escape', { item: '^/o/([\\w:]+)' }, '/o/maps%3A12', item('maps:12')],
  ['a pattern that spells the escape', { item: '^/o/(\\w+%3A\\d+)' }, '/o/maps%3A12', item('maps:12')],
  ['a pattern that would stop at the colon', { item: '^/o/([\\w%]+)' }, '/o/maps%3A12', item('maps:12')],
  ['an encoded slash in an id', { item: '^/o/(doi:[^/]+)' }, '/o/doi%3A10.1000%2F12/page', item('doi:10.1000/12')],
  ['an ARK that is encoded whole', {}, '/ark%3A%2F67531%2Fmeta12', item('meta12')],
  ['the id of a second alternative', { item: '^/o/(\\d+)|^/file/(\\w+)' }, '/file/a1', item('a1')],
  ['an encoded question mark', anySegment, '/o/why%3F1?a=b', item('why?1')],
  ['a plus and a stray percent sign in an id', anySegment, '/o/a+b%', item('a+b%')],
  ['a download without an extension', { ...anySegment, download: '/file$' }, '/o/1/file?a=b', item('1', 'download')],
  ['an encoded download', { ...anySegment, download: '/full text$' }, '/o/1/full%20text', item('1', 'download')],
  ['a document beside a download pattern', { ...anySegment, download: '/file$' }, '/o/1/a.pdf', item('1', 'download')],
  ['a download pattern in the query', { ...anySegment, download: '/file$' }, '/o/1?next=/file', item('1')],
  ['a search in the path', pathSearch, '/find/r%C3%ADo+maps/page/2', search('río maps')],
  [
    'a slash, a plus and a percent sign in a search',
    pathSearch,
    '/find/AC%2FDC%20C%2B%2B%20%2541',
    search('AC/DC C++ %41'),
  ],
  ['markup in a search', pathSearch, '/find/%3Cb%3Emaps%3C%2Fb%3E', search('maps')],
  ['a search without its group', { search: { path: '^/find(?:/(.+))?' } }, '/find', search(null)],
  ['a group of fixed words', { search: { path: '^/(find|browse)' } }, '/browse', search(null)],
  ['a group beside a parameter', { search: { path: '^/(\\w+)/find', text: 'q' } }, '/maps/find', search(null)],
];

describe("a collection's paths", () => {
  itGives(
    Object.fromEntries(
      cases.map(([title, settings, url, row]) => [
        `reads ${title}`,
        { feed: { profile: 'collection', ...settings }, log: [line({ url })], rows: [row] },
      ]),
    ),
  );

  it.each(cases)('explains %s alike', (_, settings, url, row) => {
    expect(explain(settings, url)).toMatchObject(row);
  });

  it('takes no download outside the item paths', () => {
    expect(explain({ ...anySegment, download: '/file$' }, '/about/file').action).toBeNull();
  });

  it('keeps an e-mail address out of a search in the path', () => {
    expect(explain(pathSearch, '/find/ann%40example.edu%20maps').search_text).toMatch(/^(?!.*ann).* maps$/);
  });
});

describe("a collection's statuses", () => {
  const log = [200, 203, 206, 302, 404].map((status, at) => line({ url: `/o/${status}/a.pdf`, status, at: after(at) }));
  itGives({
    'keeps and serves those that are listed, and no other': {
      feed: { profile: 'collection', ...anySegment, statuses: [203, 302] },
      log,
      rows: [203, 302].map((status) => ({ status, served: true, action: 'download' })),
      outcomes: { kept: 2, excluded: 3 },
    },
  });
});

it('decodes an id that an older fragment holds as it was logged', () => {
  const column = (value) => ({ text: () => value, copy: () => value, isEmpty: () => value === '', read: () => null });
  const scanned = {
    ...{ rows: 1, feed: column('main'), host: column(''), url: column('/o/maps%3A12'), searchText: column('') },
    ...{ action: column('view'), itemId: column('maps%3A12') },
    ...{ time: () => after(0), hostHash: () => 0n, isSuccess: () => true, status: () => 200, isPost: () => false },
  };
  const tagger = new RequestTagger(catalog, { sessionOfRequest: [0], largestSize: [0] });
  expect(tagger.tagBatch(scanned, 0)[0].tags.itemId).toBe('maps:12');
});
