import type { DaySpan } from '../../base/calendar.js';
import type { Act } from '../../sessions/act.js';
import { isWithin } from './scanned-requests.js';

/** What one visitor downloaded from one database. */
interface Downloads {
  readonly itemsOfDay: Set<string>;
  mostInSession: number;
}

/**
 * The figure that the bulk limit is set against, for each visitor and database of a day. It is stored, and not whether
 * it is over the limit, so that a change of the limit needs no rebuild.
 */
export class PeakDownloads {
  private readonly byVisitorAndDatabase = new Map<string, Downloads>();
  private readonly byPosition = new Map<number, Downloads>();

  constructor(private readonly span: DaySpan) {}

  addSession(visitor: string, acts: readonly Act[]): void {
    for (const act of acts) {
      const isDownload = act.served && act.action === 'download';
      if (!(isDownload || act.isUse) || !isWithin(this.span, act.time)) continue;
      const key = `${visitor} ${act.database}`;
      const downloads = this.byVisitorAndDatabase.get(key) ?? { itemsOfDay: new Set(), mostInSession: 0 };
      this.byVisitorAndDatabase.set(key, downloads);
      this.byPosition.set(act.position, downloads);
      if (isDownload) downloads.itemsOfDay.add(act.item);
      downloads.mostInSession = Math.max(downloads.mostInSession, act.sessionDownloads);
    }
  }

  /** The figure for a use or a served download, and 0 for any other request. Call it after the day's last session. */
  at(position: number): number {
    const downloads = this.byPosition.get(position);
    return downloads ? Math.max(downloads.itemsOfDay.size, downloads.mostInSession) : 0;
  }
}
