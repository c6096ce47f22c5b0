import { MINUTE } from '../base/calendar.js';
import { type Act, isFirst } from './act.js';

/** How long after a search form's redirect its result page can come. */
const RESULTS_WITHIN = MINUTE;

/** Gives a result page the text of the search that was redirected to it. `acts` are one database's, in order. */
export function passOnSearchTexts(acts: readonly Act[]): void {
  let redirected: Act | undefined;
  for (const act of acts) {
    if (act.action !== 'search') continue;
    if (act.answer === 'redirect') {
      // A form may be redirected twice, and only the first of the two has the text.
      if (act.searchText !== null || act.searchKind === 'emptyForm') redirected = act;
    } else if (act.served && act.keys.textFromRedirect) {
      if (act.searchText === null && redirected?.searchText && act.time - redirected.time <= RESULTS_WITHIN) {
        act.searchText = redirected.searchText;
        act.hasBorrowed = true;
      }
      redirected = undefined;
    }
  }
}

/** Marks the served searches that ask something new: no further page, no re-sort, no empty form and no repeat. */
export function markQueries(acts: readonly Act[]): void {
  if (!acts.some(({ action }) => action === 'search')) return;
  const asked = new Set<string>();
  for (const act of acts) {
    const { searchText, searchKind, isPost, subDatabase } = act;
    if (act.action !== 'search' || !act.served || searchKind === 'furtherPage') continue;
    if (searchText !== null) act.isQuery = isFirst(asked, `${subDatabase}\t${searchText.toLowerCase()}`);
    // A POST has its text in its body, which no log holds. So it is neither empty nor a repeat, as far as can be told.
    else act.isQuery = isPost || (searchKind !== 'emptyForm' && isFirst(asked, act.url));
  }
}
