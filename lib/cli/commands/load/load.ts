import type { Loaded, LoadOptions, ReferenceKind } from '../../../api/load/load.js';
import { type LakeFlags, lakeOf } from '../../lake-of.js';
import { print } from '../../output/terminal.js';
import { counterLines } from './counter.js';
import { itemLines } from './items.js';
import { patronLines } from './patrons.js';
import { priceLines } from './prices.js';
import { subscriptionLines } from './subscriptions.js';
import { titleLines } from './titles.js';

const wordings: { readonly [Kind in ReferenceKind]: (loaded: Loaded<Kind>) => string[] } = {
  patrons: patronLines,
  subscriptions: subscriptionLines,
  prices: priceLines,
  items: itemLines,
  titles: titleLines,
  counter: counterLines,
};

type LoadFlags = LakeFlags & LoadOptions & { readonly column?: LoadOptions['columns'] };

export async function loadCommand<Kind extends ReferenceKind>(
  kind: Kind,
  paths: readonly string[],
  flags: LoadFlags,
): Promise<number> {
  const result = await lakeOf(flags).load(kind, paths, { ...flags, columns: flags.column });
  await print(`${wordings[kind](result).join('\n')}\n`);
  return 0;
}
