import type { LoadedItems } from '../../api/load/items.js';
import type { LoadOptions, LoadResult, ReferenceKind } from '../../api/load/load.js';
import type { LoadedPatrons, PatronSnapshot } from '../../api/load/patrons.js';
import type { LoadedSubscriptions } from '../../api/load/subscriptions.js';
import { counted, grouped } from '../../text/counts.js';
import { printable } from '../../text/printable.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { print } from '../output/terminal.js';

function snapshotLine({ as_of, first_day, last_day }: PatronSnapshot): string {
  const span = `${first_day ? ` from ${first_day}` : ''}${last_day ? ` up to ${last_day}` : ' on'}`;
  return `The ${as_of ? `snapshot of ${as_of}` : 'undated snapshot'} describes the days${span}.`;
}

function patronLines(loaded: LoadedPatrons): string[] {
  const { patrons, inSeveralGroups, matchedWithoutDomain, attributes, inLake, snapshots } = loaded;
  const lines = [`Loaded ${counted(patrons, 'patron')}, with ${printable(attributes.join(', '))}.`];
  if (inSeveralGroups > 0)
    lines.push(`Counted in more than one group of a column: ${counted(inSeveralGroups, 'patron')}.`);
  if (inLake) {
    const visitors = counted(inLake.signedIn, 'signed-in visitor');
    lines.push(`${grouped(inLake.matched)} of ${grouped(patrons)} matched the lake, which has ${visitors}.`);
  }
  if (matchedWithoutDomain > 0)
    lines.push(
      `${grouped(matchedWithoutDomain)} matched without the @domain, which the file has and the log does not.`,
    );
  return snapshots.length > 1 ? [...lines, ...snapshots.map(snapshotLine)] : lines;
}

function subscriptionLines({ subscriptions, rows, matched }: LoadedSubscriptions): string[] {
  const loaded = `Loaded ${counted(subscriptions, 'subscription')} from ${counted(rows, 'row')}.`;
  return matched === null
    ? [loaded]
    : [loaded, `${grouped(matched)} of ${counted(rows, 'row')} matched a database in the lake.`];
}

function itemLines({ counts }: LoadedItems): string[] {
  if (!counts) return ['Loaded the items.'];
  return [
    `Loaded ${counted(counts.items, 'item')}.`,
    `${grouped(counts.matched)} of ${grouped(counts.items)} matched the lake.`,
  ];
}

function linesOf(result: LoadResult): string[] {
  if (result.kind === 'patrons') return patronLines(result);
  return result.kind === 'items' ? itemLines(result) : subscriptionLines(result);
}

type LoadFlags = LakeFlags & LoadOptions & { readonly column?: LoadOptions['columns'] };

export async function loadCommand(kind: ReferenceKind, path: string, flags: LoadFlags): Promise<number> {
  const result = await lakeOf(flags).load(kind, path, { ...flags, columns: flags.column });
  await print(`${linesOf(result).join('\n')}\n`);
  return 0;
}
