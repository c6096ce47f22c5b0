import type { LoadedPatrons, PatronSnapshot } from '../../../api/load/patrons.js';
import { counted, grouped } from '../../../text/counts.js';
import { printable } from '../../../text/printable.js';

function snapshotLine({ as_of, first_day, last_day }: PatronSnapshot): string {
  const span = `${first_day ? ` from ${first_day}` : ''}${last_day ? ` up to ${last_day}` : ' on'}`;
  return `The ${as_of ? `snapshot of ${as_of}` : 'undated snapshot'} describes the days${span}.`;
}

export function patronLines(loaded: LoadedPatrons): string[] {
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
