import type { DaySpan } from '../../base/calendar.js';
import type { Act } from '../../sessions/act.js';
import { isWithin } from './scanned-requests.js';

/** What one visitor downloaded from one database. */
interface Downloads {
  /** With repeats. Most visitors have one session there, and then these need not be compared. */
  readonly itemsOfDay: string[];
  mostInSession: number;
  peak: number | undefined;
}

/**
 * The figure that the bulk limit is set against, for each visitor and database of a day. It is stored, and not whether
 * it is over the limit, so that a change of the limit needs no rebuild.
 */
export class PeakDownloads {
  private readonly byVisitor = new Map<string, Map<string | null, Downloads>>();
  private readonly byPosition: (Downloads | undefined)[];

  constructor(
    requests: number,
    private readonly span: DaySpan,
  ) {
    this.byPosition = new Array(requests);
  }

  addSession(visitor: string, acts: readonly Act[]): void {
    const byDatabase = this.byVisitor.get(visitor) ?? new Map<string | null, Downloads>();
    for (const act of acts) {
      const isDownload = act.served && act.action === 'download';
      if (!(isDownload || act.isUse) || !isWithin(this.span, act.time)) continue;
      let downloads = byDatabase.get(act.database);
      if (!downloads) {
        downloads = { itemsOfDay: [], mostInSession: 0, peak: undefined };
        byDatabase.set(act.database, downloads);
      }
      this.byPosition[act.position] = downloads;
      if (isDownload) downloads.itemsOfDay.push(act.item);
      downloads.mostInSession = Math.max(downloads.mostInSession, act.sessionDownloads);
    }
    if (byDatabase.size > 0) this.byVisitor.set(visitor, byDatabase);
  }

  /** The figure for a use or a served download, and 0 for any other request. Call it after the day's last session. */
  at(position: number): number {
    const downloads = this.byPosition[position];
    if (!downloads) return 0;
    const { itemsOfDay, mostInSession } = downloads;
    downloads.peak ??=
      itemsOfDay.length <= mostInSession ? mostInSession : Math.max(new Set(itemsOfDay).size, mostInSession);
    return downloads.peak;
  }
}
