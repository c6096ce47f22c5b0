import robotsModule from 'robots-parser';
import type { Client } from '../http/client.js';
import type { Wanted } from '../http/request.js';
import { USER_AGENT } from './client.js';
import type { Scope } from './scope.js';

// The package's types declare a default export, and its code assigns module.exports.
const parseRobots = robotsModule as unknown as typeof robotsModule.default;

// RFC 9309 asks a crawler to read at least this much, and to follow at least this many redirects.
const ROBOTS_FILE: Wanted = { accept: 'text/plain, */*', takes: () => true, maxBytes: 512_000 };
const MAX_REDIRECTS = 5;

export interface Robots {
  /** Why robots.txt could not be read. Nothing of its origin may then be fetched. */
  readonly unreadable?: string;
  readonly delayMs: number;
  allows(url: string): boolean;
}

const OPEN: Robots = { delayMs: 0, allows: () => true };
const closed = (unreadable: string): Robots => ({ unreadable, delayMs: 0, allows: () => false });

function rulesOf(origin: string, text: string): Robots {
  const rules = parseRobots(`${origin}/robots.txt`, text);
  const delayMs = (rules.getCrawlDelay(USER_AGENT) ?? 0) * 1000;
  return {
    delayMs: Number.isFinite(delayMs) ? delayMs : 0,
    allows: (url) => rules.isAllowed(url, USER_AGENT) === true,
  };
}

/**
 * Fetches an origin's robots.txt. As RFC 9309 says, a missing file allows everything, and one that cannot be reached
 * allows nothing.
 */
export async function fetchRobots(origin: string, client: Client, scope: Scope): Promise<Robots> {
  const tried = new Set<string>();
  let url = `${origin}/robots.txt`;
  while (!tried.has(url) && tried.size <= MAX_REDIRECTS) {
    tried.add(url);
    const reply = await client.get(url, ROBOTS_FILE);
    if (reply.kind === 'unwanted') return OPEN;
    if (reply.kind === 'failed') return reply.mayPass || reply.status === undefined ? closed(reply.reason) : OPEN;
    if (reply.kind === 'body') {
      // A file that was cut off loses its last line, since half a rule could allow more than the whole rule does.
      const end = reply.isCut ? reply.bytes.lastIndexOf('\n') + 1 : undefined;
      return rulesOf(origin, new TextDecoder().decode(reply.bytes.subarray(0, end)));
    }
    if (!scope.isOnSite(reply.to)) return closed(`it redirects to ${reply.to}, whose origin is not in start`);
    if (scope.refusal(reply.to) !== undefined) return OPEN;
    url = reply.to;
  }
  return OPEN;
}
