import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ItemList, LIST_SEPARATOR } from '../../lib/sessions/item-list.js';

const id = fc.oneof(
  ...[3, 300].map((maxLength) =>
    fc.string({ unit: fc.constantFrom('a', 'B', '\t', 'é', '\uff21', '😀'), minLength: 1, maxLength, size: 'max' }),
  ),
);

it('gives back each id, and all of them once in the order of their bytes', () => {
  fc.assert(
    fc.property(fc.array(id, { minLength: 1, maxLength: 100, size: 'max' }), (ids) => {
      const list = new ItemList();
      expect(ids.map((each) => list.add(each)).map((number) => list.at(number))).toEqual(ids);
      expect(new TextDecoder().decode(list.joined()).split(LIST_SEPARATOR)).toEqual(
        [...new Set(ids)].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))),
      );
    }),
    { seed: 1 },
  );
});

it('has no text while it is empty', () => {
  expect(new ItemList().joined()).toBeNull();
});
