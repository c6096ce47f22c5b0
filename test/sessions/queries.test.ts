import { describe } from 'vitest';
import { after, line } from '../support/logs.js';
import { at, atTidalPress, expecting, MIDNIGHT } from './support.js';

const texts = expecting('search_text');
const queries = expecting('is_query');

describe('a result page', () => {
  atTidalPress({
    'takes the text and the terms of the redirect before it, also across midnight': {
      log: [at(MIDNIGHT - 1, '/find?q=Salt+marsh', 302), at(MIDNIGHT, '/results/1')],
      rows: [
        { served: false, is_query: false },
        { served: true, is_query: true, search_text: 'Salt marsh', terms: ['salt', 'marsh'] },
      ],
    },
    'takes it within one second, whichever was logged first': texts(
      [at(0, '/results/1', 200, { bytes: 2 }), at(0, '/find?q=salt', 302, { bytes: 1 })],
      ...['salt', 'salt'],
    ),
    'takes it from a form that was answered 301': texts(
      [at(0, '/find?q=salt', 301), at(1, '/results/1')],
      'salt',
      'salt',
    ),
    'takes it once': texts(
      [at(0, '/find?q=salt', 302), at(1, '/results/1'), at(2, '/results/2')],
      'salt',
      'salt',
      null,
    ),
    'takes none from more than a minute before': texts(
      [at(0, '/find?q=salt', 302), at(61, '/results/1')],
      'salt',
      null,
    ),
    'takes none from a search that was answered itself': texts(
      [at(0, '/find?q=salt'), at(1, '/results/1')],
      'salt',
      null,
    ),
    'takes none from another reader': texts(
      [at(0, '/find?q=salt', 302), at(1, '/results/1', 200, { user: 'u2077' })],
      ...['salt', null],
    ),
  });
});

describe('a query', () => {
  atTidalPress({
    'is no further page and no re-sort': queries(
      [at(0, '/find?q=salt&page=1'), at(1, '/find?q=fen&page=2'), at(2, '/find?q=bog&start=20'), at(3, '/sort')],
      ...[true, false, false, false],
    ),
    'is no empty form': queries([at(0, '/find'), at(1, '/find?q='), at(2, '/find?q=+')], false, false, false),
    'is no repeat within its session, in any letter case': queries(
      [at(0, '/find?q=salt'), at(1, '/find?q=fen'), at(99, '/find?q=SALT&sort=date'), at(9000, '/find?q=salt')],
      ...[true, true, false, true],
    ),
    'is the same text in another product': queries(
      [at(0, '/find?q=salt&db=mar'), at(1, '/find?q=salt&db=fen')],
      true,
      true,
    ),
    'is each search by POST, whose text no log holds': queries(
      [at(0, '/find', 200, { method: 'POST' }), at(99, '/find', 200, { method: 'POST' })],
      ...[true, true],
    ),
    'is a result page without text, once': queries(
      [at(0, '/results/1'), at(1, '/results/2'), at(99, '/results/1')],
      true,
      true,
      false,
    ),
    'is served': queries([at(0, '/find?q=salt', 500), at(1, '/find?q=salt')], false, true),
  });
});

describe('an index', () => {
  atTidalPress({
    'has no full text, whatever its rules say': {
      log: ['/read/1', '/help-2.pdf'].map((path, second) =>
        line({ at: after(second), url: `https://index.example.net${path}` }),
      ),
      rows: [{ action: 'landing', is_use: false }, { is_use: false }],
    },
  });
});
