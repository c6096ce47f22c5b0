import type { LoadedSubscriptions } from '../../../api/load/subscriptions.js';
import { counted, grouped } from '../../../text/counts.js';

export function subscriptionLines({ subscriptions, rows, matched }: LoadedSubscriptions): string[] {
  const loaded = `Loaded ${counted(subscriptions, 'subscription')} from ${counted(rows, 'row')}.`;
  return matched === null
    ? [loaded]
    : [loaded, `${grouped(matched)} of ${counted(rows, 'row')} matched a database in the lake.`];
}
