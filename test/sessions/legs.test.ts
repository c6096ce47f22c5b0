import { describe } from 'vitest';
import { at, atTidalPress, expecting, MIDNIGHT } from './support.js';

const served = expecting('served');
const uses = expecting('is_use');

describe('the legs of a download', () => {
  atTidalPress({
    'count once, on the first that succeeded': served([at(0, '/viewer/1'), at(1, '/file/1')], true, false),
    'count on the file where the link was redirected': served([at(0, '/link/1', 302), at(1, '/file/1')], false, true),
    'count alone': served([at(0, '/file/1'), at(1, '/file/2'), at(2, '/viewer/3')], true, true, true),
    'count once across midnight': served([at(MIDNIGHT - 1, '/viewer/1'), at(MIDNIGHT, '/file/1')], true, false),
    'count once where the file was logged before its viewer': uses([at(0, '/file/1'), at(1, '/viewer/1')], false, true),
    'count once where a file comes in parts': served(
      [at(0, '/viewer/1'), at(1, '/file/1', 206), at(100, '/file/1', 206), at(200, '/file/1', 304)],
      ...[true, false, false, false],
    ),
    'are two downloads and one use where the file comes more than ten minutes later': {
      log: [at(0, '/viewer/1', 200, { user: 'u3002' }), at(601, '/file/1', 200, { user: 'u3002' })],
      rows: [
        { served: true, is_use: true, peak_downloads: 1 },
        { served: true, is_use: false, peak_downloads: 1 },
      ],
    },
    "are not one reader's viewer and another's file": served(
      [at(0, '/viewer/1'), at(1, '/file/1', 200, { user: 'u2077' })],
      ...[true, true],
    ),
    'share the item that only one of them names': {
      log: [at(0, '/viewer/1'), at(2, '/blob/x')],
      rows: [
        { served: true, item_id: '1', is_use: true },
        { served: false, item_id: '1', is_use: false },
      ],
    },
    'pair up where two viewers are opened before their unnamed files come': served(
      [at(0, '/viewer/1'), at(1, '/viewer/2'), at(2, '/blob/x'), at(3, '/blob/y'), at(4, '/blob/z')],
      ...[true, true, false, false, true],
    ),
    "keep an unnamed file that comes just before the next item's viewer": expecting('item_id')(
      [at(0, '/viewer/1'), at(5, '/blob/x'), at(6, '/viewer/2'), at(9, '/blob/y')],
      ...['1', '1', '2', '2'],
    ),
    'do not take in an unnamed file more than a minute later': uses(
      [at(0, '/viewer/1'), at(61, '/blob/x')],
      true,
      true,
    ),
    "do not take in another item's file": uses([at(0, '/viewer/1'), at(1, '/file/2')], true, true),
    "give each use and served download the number of its session's items, on both sides of midnight": expecting(
      'peak_downloads',
    )(
      [
        at(MIDNIGHT - 9, '/viewer/1', 200, { user: 'u3001' }),
        at(MIDNIGHT - 8, '/file/1', 200, { user: 'u3001' }),
        at(MIDNIGHT, '/file/2', 200, { user: 'u3001' }),
        at(MIDNIGHT + 1, '/read/3', 200, { user: 'u3001' }),
      ],
      ...[2, 0, 2, 2],
    ),
  });
});
