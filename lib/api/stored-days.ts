import type { Period } from '../base/calendar.js';
import { storedDays } from '../lake/days.js';
import type { Store } from '../store/store.js';

export async function storedDaysIn(store: Store, { from, to }: Period): Promise<string[]> {
  return (await storedDays(store)).filter((day) => day >= (from ?? day) && day <= (to ?? day));
}
