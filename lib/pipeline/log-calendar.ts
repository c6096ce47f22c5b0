import { Calendar } from '../base/calendar.js';
import { feedNamed } from '../config/config.js';
import type { Services } from './services.js';

/** The calendar in which a feed's logged times are read where they have no offset. */
export function logCalendarOf(feed: string, { config, calendar }: Services): Calendar {
  const { logTimezone } = feedNamed(config, feed);
  return logTimezone === undefined ? calendar : new Calendar(logTimezone);
}
