import { counted } from '../../text/counts.js';
import { dayRuns } from '../coverage.js';
import { layout } from '../layout.js';
import type { Damage } from './find-damage.js';
import { FRAGMENT_REMEDY, ledgerRemedy, referenceRemedy, TABLE_REMEDY } from './remedies.js';

const MOST_LISTED = 10;

function listed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Words damage that has one part, one fault and, but for fragments, one name. */
function warningOf({ part, fault, name = '' }: Damage, alike: readonly Damage[]): string {
  const days = [...new Set(alike.flatMap(({ day }) => day ?? []))].sort();
  const when = `${counted(days.length, 'day')} (${listed(dayRuns(days))})`;
  switch (part) {
    case 'table':
      return `The table ${name} is ${fault} for ${when}, so queries are incomplete or fail. ${TABLE_REMEDY}`;
    case 'record':
      return `The record in ${layout.days} is missing or damaged for ${when}, so the totals are too low. ${TABLE_REMEDY}`;
    case 'reference table':
      return `The table ${name} is ${fault}. ${referenceRemedy(name)}`;
    case 'fragment': {
      const logs = listed([...new Set(alike.flatMap((each) => each.name ?? []))].sort());
      return `Fragments of ${logs} are ${fault} for ${when}, which cannot be rebuilt without them. ${FRAGMENT_REMEDY}`;
    }
    case 'ledger':
      return `The ledger ${layout.logs}${name}.json is missing, without which ${when} cannot be rebuilt. ${ledgerRemedy(name)}`;
  }
}

/** Says what is damaged and how to mend it, in one warning for each kind. */
export function damageWarnings(damage: readonly Damage[]): string[] {
  const kinds = new Map<string, [Damage, ...Damage[]]>();
  for (const each of damage) {
    const kind = [each.part, each.fault, each.part === 'fragment' ? '' : each.name].join();
    const alike = kinds.get(kind);
    if (alike) alike.push(each);
    else kinds.set(kind, [each]);
  }
  return [...kinds.values()].map((alike) => warningOf(alike[0], alike));
}
