import type { LoadedTitleList, LoadedTitles } from '../../../api/load/titles.js';
import { counted, grouped } from '../../../text/counts.js';
import { printable } from '../../../text/printable.js';

function listLine({ path, rows, oddRows }: LoadedTitleList): string {
  const odd = oddRows > 0 ? `, of which ${grouped(oddRows)} odd and left out` : '';
  return `${printable(path)}: ${counted(rows + oddRows, 'row')}${odd}.`;
}

function shareLines(shares: NonNullable<LoadedTitles['shares']>): string[] {
  if (shares.length === 0) return ['The lake has no uses to give a title yet.'];
  // Rounding down keeps 100% for a database whose every use has a title.
  const lines = shares.map(
    ({ database_name, uses, titled }) =>
      `  ${printable(database_name)}: ${Math.floor((100 * titled) / uses)}% (${grouped(titled)} of ${counted(uses, 'use')})`,
  );
  return ['Uses that now have a title:', ...lines];
}

export function titleLines({ lists, rows, added, dropped, shares }: LoadedTitles): string[] {
  return [
    ...(lists.length > 1 || lists.some(({ oddRows }) => oddRows > 0) ? lists.map(listLine) : []),
    ...(dropped > 0 ? [`Took out ${counted(dropped, 'earlier row')}.`] : []),
    `Loaded ${counted(rows, 'row')} of titles, ${added === 0 ? 'none' : grouped(added)} of them new.`,
    ...(shares ? shareLines(shares) : []),
  ];
}
