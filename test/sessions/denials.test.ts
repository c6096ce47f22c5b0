import { describe } from 'vitest';
import { after, line } from '../support/logs.js';
import { TIDAL } from '../support/tidal-press.js';
import { at, atTidalPress, expecting, MIDNIGHT } from './support.js';

const denied = expecting('denied');
const refused = { served: false, denied: true, is_use: false };

describe('a refusal', () => {
  atTidalPress({
    'is an answer of 401, 402 or 403 to a view or a download': denied(
      [at(0, '/read/1', 401), at(1, '/viewer/2', 402), at(2, '/file/3', 403), at(3, '/read/4', 404)],
      ...[true, true, true, false],
    ),
    'is no answer to a record, a search, a HEAD request or a login link': denied(
      [
        at(0, '/record/1', 403),
        at(1, '/find?q=salt', 403),
        at(2, '/read/2', 403, { method: 'HEAD' }),
        line({ at: after(3), url: `https://libproxy.example.edu/login?url=https://${TIDAL}/read/3`, status: 403 }),
      ],
      ...[false, false, false, false],
    ),
    'is a page that a rule knows for one': { log: [at(0, '/buy/1'), at(1, '/buy/2', 302)], rows: [refused, refused] },
    "is an answer under a rule's size": {
      log: [at(0, '/sized/1', 200, { bytes: 20_999 }), at(1, '/sized/2', 200, { bytes: 21_000 })],
      rows: [refused, { served: true, denied: false }],
    },
    'is no answer without a size, no part of a file and no 304': expecting('served')(
      [at(0, '/sized/1', 200, { bytes: '-' }), at(1, '/sized/2', 206), at(2, '/sized/3', 304, { bytes: 0 })],
      ...[true, true, true],
    ),
    'is no broken-off transfer whose duplicate came whole': {
      log: [at(0, '/sized/1'), at(5, '/sized/1', 200, { bytes: 900_000 })],
      outcomes: { kept: 1, duplicate: 1 },
      rows: [{ served: true, denied: false }],
    },
    'is neither denied nor served where the session got the item by the same action': {
      log: [at(MIDNIGHT - 1, '/buy/1'), at(MIDNIGHT + 99, '/file/1')],
      rows: [{ served: false, denied: false }, { served: true }],
    },
    'is denied where the session got the item by another action': denied(
      [at(0, '/read/1'), at(1, '/viewer/1', 403)],
      ...[false, true],
    ),
    'is denied where only a later session got the item': denied(
      [at(0, '/read/1', 403), at(9000, '/read/1')],
      true,
      false,
    ),
    'is one denial per item and session': expecting('is_denial')(
      [at(0, '/read/1', 403), at(1, '/viewer/1', 403), at(2, '/read/2', 403), at(9000, '/read/1', 403)],
      ...[true, false, true, true],
    ),
  });
});
