import { builtInCatalogData } from '../../lib/catalog/built-in.js';
import { Catalog } from '../../lib/catalog/catalog.js';
import { compileCatalog } from '../../lib/catalog/compile.js';

export const TIDAL = 'tidal.example.net';

/** A made-up platform that has every key that takes effect within a session, and a made-up index. */
const entries = String.raw`
databases:
  - name: Tidal Press
    hosts: [${TIDAL}]
    subDatabases:
      from: [{ param: db }]
      names: { mar: Marsh Abstracts, fen: Fen Review }
      infer: true
      discovery: [{ path: ^/everything }]
    titles:
      from: [{ query: { issn: '^(?<issn>.+)$' } }, { query: { j: '^(?<title_key>.+)$' } }]
    rules:
      - { action: download, path: '^/link/(?<item>\w+)$', redirect: true }
      - { action: download, path: '^/viewer/(?<item>\w+)$', isbn: book }
      - { action: download, path: '^/sized/(?<item>\w+)$', refusedBelow: 21000 }
      - { action: download, path: '^/buy/(?<item>\w+)$', refusal: true }
      - { action: download, path: '^/file/(?<item>\w+)$', leg: 2 }
      - { action: download, path: ^/blob/, leg: 2 }
      - { action: view, path: '^/read/(?<item>\w+)$' }
      - { action: landing, path: '^/record/(?<item>\w+)$' }
      - { action: search, path: ^/(everything/)?find$, text: q }
      - { action: search, path: '^/results/\d+$', textFromRedirect: true }
      - { action: search, path: ^/sort$, furtherPage: true }
  - name: Tidal Index
    hosts: [index.example.net]
    index: true
    rules:
      - { action: view, path: '^/read/(?<item>\w+)$' }
`;

const builtIn = builtInCatalogData();
const { data } = compileCatalog([{ name: 'tidal.yaml', text: entries }], builtIn);

export const withTidalPress = new Catalog(builtIn, { ...data, stanzas: {} });
