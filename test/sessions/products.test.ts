import { describe } from 'vitest';
import { at, atTidalPress, MIDNIGHT } from './support.js';

const [MARSH, FEN] = ['Marsh Abstracts', 'Fen Review'];
const named = (product) => ({ sub_database: product, sub_database_inferred: false });
const inferred = (product) => ({ sub_database: product, sub_database_inferred: true });
const none = named(null);

describe('a request that names no product', () => {
  atTidalPress({
    'takes the one that its session entered by, also across midnight': {
      log: [at(MIDNIGHT - 1, '/start?db=mar', 302), at(MIDNIGHT, '/find?q=salt'), at(MIDNIGHT + 1, '/read/1')],
      rows: [named(MARSH), inferred(MARSH), inferred(MARSH)],
    },
    'takes none from later on, or from another session': {
      log: [at(0, '/read/1'), at(1, '/start?db=mar'), at(9000, '/read/2')],
      rows: [none, named(MARSH), none],
    },
    'takes the latest entry': {
      log: [at(0, '/start?db=mar'), at(1, '/start?db=fen'), at(2, '/read/1')],
      rows: [named(MARSH), named(FEN), inferred(FEN)],
    },
    "takes its item's own product, which is no new entry": {
      log: [at(0, '/start?db=mar'), at(1, '/record/1?db=fen'), at(2, '/file/1'), at(3, '/file/2')],
      rows: [named(MARSH), named(FEN), inferred(FEN), inferred(MARSH)],
    },
    'takes none in the discovery service, until the session enters by a product again': {
      log: [
        at(0, '/start?db=mar'),
        at(1, '/everything/find?q=salt'),
        at(2, '/record/1?db=fen'),
        at(3, '/read/2'),
        at(4, '/start?db=fen'),
        at(5, '/read/3'),
      ],
      rows: [named(MARSH), none, named(FEN), none, named(FEN), inferred(FEN)],
    },
  });
});
