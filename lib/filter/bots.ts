import { isbot } from 'isbot';
import type { Feed } from '../config/config.js';
import { type Pattern, userPattern } from '../text/user-pattern.js';

// A cap above the length of any real user agent. It is needed because isbot's time grows faster than its input.
const MAX_AGENT_LENGTH = 1024;

/** W3C logs write an agent's spaces as `+` or as escapes. */
const withSpaces = (agent: string): string => (agent.includes(' ') ? agent : agent.replace(/\+|%(?:25)?20/g, ' '));

/** Makes the test of whether a user agent is a bot's. A missing agent is no evidence of a bot. */
export function botFilter(settings: Feed['bots']): (agent: string) => boolean {
  if (!settings) return () => false;
  const added = settings.patterns.map((source) => userPattern(source, true));
  const allowed = settings.allow.map((source) => userPattern(source, true));
  return (logged) => {
    const agent = withSpaces(logged.slice(0, MAX_AGENT_LENGTH));
    const matches = (pattern: Pattern): boolean => pattern.test(agent);
    return agent !== '' && (isbot(agent) || added.some(matches)) && !allowed.some(matches);
  };
}
