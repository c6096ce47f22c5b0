import { cpSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { beforeAll, describe, expect, it } from 'vitest';
import { builtInCatalogData } from '../../lib/catalog/built-in.js';
import { Catalog } from '../../lib/catalog/catalog.js';
import { compileCatalog } from '../../lib/catalog/compile.js';
import { offeringsOf } from '../../lib/catalog/offerings.js';
import { defaultConfig } from '../../lib/config/config.js';
import { defaultViewSettings, viewSettings } from '../../lib/views/settings.js';
import { viewSql } from '../../lib/views/sql.js';
import { carrel, query } from '../support/cli.js';
import { folderWith, writeFiles } from '../support/folders.js';
import { succeed } from '../support/library.js';
import { FULL, line } from '../support/logs.js';

const RULES = `rules:
      - { action: search, path: ^/search, text: q }
      - { action: download, path: '^/pdf/(?<item>\\d+)' }`;
const catalogue = (bundles) => `databases:
  - name: Marsh
    domains: [marsh.example]
    ${RULES}
    subDatabases:
      from: [{ param: db }]
      names: { all: Marsh Central, biz: Marsh Business, glo: Marsh Global, art: Marsh Art, law: Marsh Law, idx: Marsh Abstracts }
    products: { Marsh Music: [] }
    bundles: { ${bundles} }
    indexes: [Marsh Abstracts]
  - name: Tidal
    domains: [tidal.example]
    ${RULES}
  - name: Reed Index
    domains: [reed.example]
    index: true
    ${RULES}
  - { name: Fen Data, domains: [fen.example] }
`;

// Each request is by a reader of its own, so each download is a use, and no product is inferred.
let readers = 0;
const at = (time, url) => line({ user: `u${1000 + readers++}`, at: `${time}:00Z`, url: `https://www.${url}` });
const many = (count, time, url) => Array.from({ length: count }, () => at(time, url));
const marsh = (month, counts) =>
  Object.entries(counts).flatMap(([db, count]) =>
    many(count, `2024-${month}-01T09:00`, `marsh.example/pdf/1${db && `?db=${db}`}`),
  );
const tidal = (day, ...times) => times.map((time) => at(`2024-${day}T${time}`, 'tidal.example/pdf/1'));

const LOG = [
  ...marsh('01', { biz: 6, art: 30, '': 1 }),
  ...marsh('02', { art: 8, xyz: 4, '': 3 }),
  ...marsh('03', { art: 9, 'art,law': 2 }),
  ...many(2, '2024-03-01T09:00', 'marsh.example/search?q=salt&db=art,idx'),
  at('2024-03-01T09:00', 'marsh.example/search?q=salt&db=idx'),
  at('2024-03-01T09:00', 'marsh.example/pdf/1?db=idx'),
  ...many(4, '2024-04-01T09:00', 'reed.example/search?q=salt'),
  at('2024-04-01T09:00', 'reed.example/pdf/1'),
  at('2024-04-01T09:00', 'fen.example/manual.pdf'),
  ...tidal('05-01', '09:00', '12:00', '17:00'),
  ...tidal('05-02', '09:55', '10:00', '10:01', '10:02', '10:05'),
  ...tidal('05-03', '00:02', '23:58'),
  ...tidal('05-05', '11:00', '15:00'),
  at('2024-08-01T09:00', 'proquest.com/abicomplete/docview/123/fulltext/1A/1'),
  // A busy day whose log stops after four hours.
  ...Array.from({ length: 5000 }, (_, page) =>
    line({
      user: `v${page % 100}`,
      at: Date.parse('2024-06-01T08:00Z') + page * 2800,
      url: `https://www.tidal.example/p/${page}`,
    }),
  ),
];

/** Each case is a subscription to the first ten days of a month, which costs 1,200. */
const CASES = [
  [
    'a part of a built-in bundle',
    '08',
    ['ABI/INFORM Global'],
    { uses: 0, measurable: false },
    /1 may be of.*ABI\/INFORM Collection/,
  ],
  [
    'a part of a used bundle',
    '01',
    ['Marsh Global'],
    { uses: 0, measurable: false, projected_cost_per_use: null },
    /6 may be of Marsh Global.*Marsh Business/,
  ],
  [
    'the bundle that is named',
    '01',
    ['Marsh Business'],
    { uses: 6, cost_per_use: 200, measurable: true },
    /Up to 1 more/,
  ],
  [
    'a bundle whose parts are named',
    '01',
    ['Marsh Central'],
    { uses: 0, measurable: false },
    /6 name a product that Marsh Central includes/,
  ],
  ['a bundle with its part', '01', ['Marsh Business', 'Marsh Global'], { uses: 6, measurable: true }],
  ['a product where nearly all use is named', '01', ['Marsh Law'], { served: 0, measurable: true }],
  [
    'a product known by name only',
    '01',
    ['Marsh Music'],
    { measurable: false },
    /cannot tell the use of Marsh Music from the rest of Marsh/,
  ],
  ['a platform with its product', '02', ['Marsh', 'Marsh Art'], { uses: 15, served: 15, measurable: true }],
  [
    'a product where a fifth is unnamed',
    '02',
    ['Marsh Art'],
    { uses: 8, measurable: false },
    /Of 15 uses on Marsh, 3 name no product/,
  ],
  ['a bare code where a fifth is unnamed', '02', ['xyz'], { uses: 4, measurable: false }],
  ['a package with one such product', '02', ['Tidal', 'Marsh Law'], { measurable: false }],
  [
    'a product named only among others',
    '03',
    ['Marsh Law'],
    { uses: 0, measurable: false },
    /2 may be of Marsh Law.*among other products/,
  ],
  ['a product mostly named alone', '03', ['Marsh Art'], { uses: 9, queries: 2, measurable: true }, /Up to 2 more/],
  ['two products searched together', '03', ['Marsh Art', 'Marsh Abstracts'], { uses: 10, queries: 3, is_index: false }],
  [
    'a product that is an index',
    '03',
    ['Marsh Abstracts'],
    { uses: 1, cost_per_query: 400, is_index: true, measurable: true },
  ],
  [
    'an index',
    '04',
    ['Reed Index'],
    { uses: 0, cost_per_query: 300, is_index: true, measurable: true },
    /cost per query/,
  ],
  [
    'a visited database without rules',
    '04',
    ['Fen Data'],
    { served: 1, measurable: false },
    /no rule for what it sells/,
  ],
  ['an unvisited database without rules', '05', ['Fen Data'], { served: 0, measurable: true }],
  ['an unvisited database with rules', '04', ['Tidal'], { served: 0, measurable: true }],
  [
    'an unknown name',
    '04',
    ['Quagmire Online'],
    { recognised: false, measurable: false },
    /no database named Quagmire Online/,
  ],
  // 1 and 5 May are covered, and have 5 uses. At that rate ten days have 25.
  [
    'a period with gaps',
    '05',
    ['Tidal'],
    { uses: 12, cost_per_use: 100, coverage: 0.2, projected_cost_per_use: 48, logged_days: 4, measurable: true },
    /^The logs cover 2 of the period's 10 days\.$/,
  ],
  ['a busy day that is cut short', '06', ['Tidal'], { served: 5000, coverage: 0, logged_days: 1 }],
  [
    'a period without logs',
    '07',
    ['Tidal'],
    { coverage: 0, measurable: true, projected_cost_per_use: null },
    /no logs/,
  ],
];

describe('cost_per_use', () => {
  let folder: string;
  let rows: Record<string, unknown>[];
  beforeAll(async () => {
    folder = folderWith({
      'carrel.yaml': `timezone: UTC\ncatalog: { files: [own.yaml] }\nfeeds: { proxy: { format: '${FULL}' } }\n`,
      'own.yaml': catalogue('Marsh Central: [Marsh Business], Marsh Business: [Marsh Global]'),
      'a.log': LOG,
      'costs.csv': [
        'database,year,cost,start,end,package',
        ...CASES.flatMap(([title, month, names]) =>
          names.map((name) => `${name},2024,1200,2024-${month}-01,2024-${month}-10,${title}`),
        ),
      ],
    });
    await succeed(folder, 'ingest', 'a.log');
    await succeed(folder, 'load', 'subscriptions', 'costs.csv');
    rows = await query(folder, 'FROM cost_per_use');
  });

  it.each(CASES.map(([title, , , values, caveat]) => ({ title, values, caveat })))(
    'judges $title',
    ({ title, values, caveat }) => {
      const found = rows.filter(({ database_name }) => database_name === title);
      expect(found).toMatchObject([values]);
      if (caveat) expect(found[0].caveat).toMatch(caveat);
    },
  );

  it('has the report neither rank what it cannot measure, nor call it or an index unused', async () => {
    const { openLake } = await import('../../lib/api/index.js');
    const lake = await openLake({ lake: `${folder}/lake` });
    const { document } = parseHTML(await lake.report());
    await lake.close();
    const under = (caption) =>
      [...document.querySelectorAll('#costs table')]
        .filter((table) => table.querySelector('caption').textContent.startsWith(caption))
        .flatMap((table) => [...table.querySelectorAll('tbody th')].map((cell) => cell.firstChild.textContent));
    expect(under('Unused').sort()).toEqual([
      'a product where nearly all use is named',
      'an unvisited database with rules',
      'an unvisited database without rules',
    ]);
    expect(under('Visited')).toEqual(['a busy day that is cut short', 'a product that is an index', 'an index']);
    const unmeasurable = CASES.filter(([, , , { measurable }]) => measurable === false).map(([title]) => title);
    expect(under('Not counted').sort()).toEqual(unmeasurable.sort());
    expect(under('Subscriptions, the dearest')).toHaveLength(6);
    expect(document.querySelector('#costs').textContent).toMatch(
      /48\.00projected.*6 may be of Marsh Global.*an estimate/s,
    );
    // The other two that are unused have no covered day, and so nothing to be judged by.
    expect(document.querySelector('#review').textContent).toMatch(
      /an unvisited database without rules Unused.*only 2 of its 10 days.*48\.00 a use, projected.*Not ranked.*a bare code where a fifth is unnamed/s,
    );
  });

  it('follows a changed catalogue without a load or a rebuild', async () => {
    writeFiles(folder, { 'own.yaml': catalogue('Marsh Art: [Marsh Law]') });
    const sql = `SELECT measurable FROM cost_per_use
      WHERE database_name IN ('a part of a used bundle', 'a product where nearly all use is named') ORDER BY database_name`;
    expect(await query(folder, sql)).toEqual([{ measurable: true }, { measurable: false }]);
  });
});

it('counts uses on days that the release built, leaves queries unknown, and says so', async () => {
  const folder = folderWith({ 'costs.csv': 'database,year,cost\nJSTOR,2024,600\n' });
  cpSync('test/cases/lakes/format-1', folder, { recursive: true });
  await carrel(folder, ['load', 'subscriptions', 'costs.csv'], { env: { CARREL_KEY: 'the key of the fixture lakes' } });
  // The release counts the same uses there.
  expect(await query(folder, 'FROM cost_per_use')).toMatchObject([
    {
      uses: 3,
      measurable: true,
      queries: null,
      cost_per_query: null,
      caveat: expect.stringContaining('carrel rebuild'),
    },
  ]);
});

describe("the catalogue's bundles", () => {
  const builtIn = builtInCatalogData();
  const own = (text) => ({ ...compileCatalog([{ name: 'own.yaml', text }], builtIn).data, stanzas: {} });

  it('include the parts of their parts, even in a circle', () => {
    const { bundles } = offeringsOf(builtIn, own('name: gale\nbundles: { A: [B], B: [C, A] }'));
    expect(bundles.get('A')).toEqual(['B', 'C']);
    expect(bundles.get('ProQuest Central')).toContain('ABI/INFORM Global');
  });

  it("are outside the fingerprint and a stack's output", () => {
    const catalog = own('name: Gale\nbundles: { A: [B] }\nindexes: B');
    expect(new Catalog(builtIn, catalog).fingerprint).toBe(new Catalog(builtIn).fingerprint);
    expect(JSON.stringify(viewSettings({ ...defaultConfig, catalog }))).toBe(JSON.stringify(defaultViewSettings));
  });

  it('must be of a known database', () => {
    expect(() => own('name: Gael\nbundles: { A: [B] }')).toThrow(/own\.yaml.*no database named Gael/);
  });

  it("leave the view within half of Athena's limit on a query", () => {
    expect(Buffer.byteLength(viewSql('cost_per_use', defaultViewSettings))).toBeLessThan(262_144 / 2);
  });
});
