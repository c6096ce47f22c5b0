import { type Config, type Doubt, type Feed, feedNamed } from '../../config/config.js';
import { counted } from '../../text/counts.js';
import { doubtsAbout, type LayoutChange, type LogDoubt, layoutChanges } from './doubts.js';
import type { ReadLog } from './read-logs.js';

const MOST_NAMED = 3;

/** What was seen, its likely cause, and what to change. */
function explanation(doubt: LogDoubt, { name, profile }: Feed): string {
  const feed = `feeds.${name}`;
  switch (doubt) {
    case 'bots':
      return (
        'nearly all lines were dropped as bots. Another field may have been read as the user agent, or a bot pattern ' +
        `may be too wide. Check ${feed}.format and ${feed}.bots`
      );
    case 'unserved':
      return profile === 'collection'
        ? 'no request was served, so nothing counts as use. The item pattern may match none of the paths, or the ' +
            `lines may be excluded or have other statuses. Check ${feed}.item, .exclude and .statuses`
        : 'no request was served with a status of success. Another field may have been read as the status or the ' +
            `URL, or the log may hold only sign-ins, errors and dropped lines. Check ${feed}.format, .exclude and .assets`;
    case 'addresses':
      return (
        'one visitor comes from many addresses, so several readers may count as one. The field read as the user or ' +
        `session may hold a group or a shared account. Write %{ezproxy-groups}i or %l for it in ${feed}.format`
      );
    case 'agents':
      return (
        'one visitor has many browsers, so several readers may count as one. The logged address may be a load ' +
        `balancer's. Have the server log %{X-Forwarded-For}i, name that field in ${feed}.format`
      );
    case 'sessions':
      return (
        "%u seems to hold session ids, as it does under EZproxy's Option LogSession, so each session counts as a " +
        `user. Write %{ezproxy-session}i in place of %u in ${feed}.format, set audit: true if the audit log may name the users`
      );
  }
}

function wayOut(doubt: Doubt, feed: Feed): string {
  return `If the result is right, add ${doubt} to feeds.${feed.name}.accept.`;
}

function namesOf(logs: readonly ReadLog[]): string {
  const names = logs.slice(0, MOST_NAMED).map(({ name }) => name);
  const rest = logs.length - names.length;
  return names.join(', ') + (rest > 0 ? ` and ${counted(rest, 'more file')}` : '');
}

function resultWarnings(logs: readonly ReadLog[], feed: Feed): string[] {
  const doubted = new Map<LogDoubt, ReadLog[]>();
  for (const log of logs) {
    for (const doubt of doubtsAbout(log, feed)) doubted.set(doubt, [...(doubted.get(doubt) ?? []), log]);
  }
  return [...doubted]
    .filter(([doubt]) => !feed.accept?.includes(doubt))
    .map(
      ([doubt, files]) =>
        `${namesOf(files)}: ${explanation(doubt, feed)}, and run carrel ingest --again. ${wayOut(doubt, feed)}`,
    );
}

/** One warning for all of a feed's changes, which describes the latest. */
function layoutWarnings(changes: readonly LayoutChange[], feed: Feed): string[] {
  const latest = changes.at(-1);
  if (!latest || feed.accept?.includes('layout')) return [];
  const { log, format, previous } = latest;
  return [
    `${namesOf(changes.map((change) => change.log))}: the feed's detected layout has changed. ${log.name} was read as ` +
      `'${format}', and ${previous.name} before it as '${previous.detected[0]}'. Either the server's LogFormat changed, ` +
      `or one of them was misread. Paste the true format, or a list of both, into feeds.${feed.name}.format, and run ` +
      `carrel ingest --again. ${wayOut('layout', feed)}`,
  ];
}

/**
 * Warns of results that cannot be right, in one line for each feed and cause. `logs` are all the lake's, earliest first.
 * An ingest gives the versions that it has `justRead`, and hears only of those.
 */
export function doubtWarnings(logs: readonly ReadLog[], config: Config, justRead?: ReadonlySet<string>): string[] {
  const isWanted = ({ version }: ReadLog): boolean => justRead?.has(version) ?? true;
  return [...new Set(logs.map(({ feed }) => feed))].sort().flatMap((name) => {
    const feed = feedNamed(config, name);
    const own = logs.filter((log) => log.feed === name);
    const changes = layoutChanges(own).filter(({ log, previous, isSettled }) =>
      justRead ? isWanted(log) || isWanted(previous) : !isSettled,
    );
    return [...resultWarnings(own.filter(isWanted), feed), ...layoutWarnings(changes, feed)];
  });
}
