import { describe } from 'vitest';
import { at, atTidalPress, expecting, MIDNIGHT } from './support.js';

const issns = expecting('issn');
const keys = expecting('title_key');
const ISSN = '1234-5679';

describe("an item's requests in one session", () => {
  atTidalPress({
    'take the ISSN of an earlier landing page': issns([at(0, `/record/1?issn=${ISSN}`), at(9, '/read/1')], ISSN, ISSN),
    'take it from a later request, also after midnight': issns(
      [at(MIDNIGHT - 5, '/read/1'), at(MIDNIGHT + 5, `/file/1?issn=${ISSN}`)],
      ...[ISSN, ISSN],
    ),
    'give it to a denial': {
      log: [at(0, '/record/1?j=fen'), at(9, '/buy/1')],
      rows: [{ title_key: 'fen' }, { title_key: 'fen', is_denial: true }],
    },
    'give it to a leg that names no item': keys([at(0, '/viewer/1?j=fen'), at(1, '/blob/x')], 'fen', 'fen'),
    'share each field on its own': {
      log: [at(0, '/viewer/1?book=0120000008'), at(1, `/file/1?issn=${ISSN}`)],
      rows: Array(2).fill({ issn: ISSN, isbn: '9780120000005', title_key: null }),
    },
    'keep what they show themselves, and else take the first': keys(
      [at(0, '/record/1?j=fen'), at(5, '/read/1?j=bog'), at(9, '/file/1')],
      ...['fen', 'bog', 'fen'],
    ),
    'give nothing to another item, a search or another reader': keys(
      [at(0, '/read/1?j=fen'), at(1, '/read/2'), at(2, '/find?q=1'), at(3, '/read/1', 200, { user: 'u2077' })],
      ...['fen', null, null, null],
    ),
  });
});
