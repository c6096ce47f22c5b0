import { dateOf, days, type Line } from './calendar.js';
import { portalLines } from './portal.js';
import { proxyLines } from './proxy.js';

const dates = days.map(({ date }) => date);
const lastDate = dates.at(-1) as string;

function rotate(lines: Line[], nameOf: (date: string) => string): Map<string, string> {
  const files = new Map<string, string>();
  for (const { time, text } of lines.sort((a, b) => a.time - b.time)) {
    const date = dateOf(time);
    if (date > lastDate) break;
    const name = nameOf(date);
    files.set(name, `${files.get(name) ?? ''}${text}\n`);
  }
  return files;
}

/** The proxy starts a new log on Sundays. */
function proxyName(date: string): string {
  const sunday = dates[Math.max(0, dates.indexOf(date) - new Date(date).getUTCDay())] as string;
  return `ezproxy/ezp${sunday.replaceAll('-', '')}.log${sunday === lastDate ? '' : '.gz'}`;
}

function portalName(date: string): string {
  return date === lastDate ? 'portal/access.log' : `portal/access-${date.slice(0, 7)}.log.gz`;
}

/** The text of each sample log by its name. As on a server, all but the newest of a feed are to be compressed. */
export function sampleFiles(): Map<string, string> {
  return new Map([...rotate(proxyLines(), proxyName), ...rotate(portalLines(), portalName)]);
}
