import type { Stamps } from '../lake/manifest.js';
import { needsRescan, scanStampOf } from '../lake/scan-stamps.js';
import { counted } from '../text/counts.js';
import type { Warn } from './options.js';

/** A lake tells logs apart by feed, so a feed that is renamed reads them as new. */
export function goneFeedsWarning(feeds: readonly string[]): string {
  return (
    `The config no longer has these feeds: ${feeds.join(', ')}. Their rows stay, so a log that is read again under ` +
    'another feed counts twice. If a feed was renamed, give it its old name, or start a new lake.'
  );
}

/** Says how many days an older Carrel built, and what brings them up to date. */
export function upgradeWarning(days: number, { onStack }: { readonly onStack: boolean }): string {
  const remedy = onStack
    ? 'The daily sweep will rebuild them. To have it done now, run carrel rebuild.'
    : 'Run carrel rebuild.';
  return (
    `${counted(days, 'day')} left to rebuild since Carrel was upgraded. ` +
    `Until then they are counted by the older rules, and their newer columns are NULL. ${remedy}`
  );
}

/** Says what a changed config needs before it holds for what is already stored. `done` is what this run did of that. */
export function adviseOnChange(
  before: Stamps | undefined,
  stamps: Stamps,
  done: { readonly rebuild?: boolean; readonly again?: boolean },
  warn: Warn,
): void {
  if (!before) return;
  const { build, rules, scans } = stamps;
  const feeds = Object.keys(scans).filter((feed) => {
    const [was, is] = [scanStampOf(before, feed), scanStampOf(stamps, feed)];
    return was && is && needsRescan(was, is);
  });
  if (feeds.length > 0 && !done.again) {
    warn(
      `Settings that act on the raw lines have changed for ${feeds.join(', ')}. They apply to new files. ` +
        'To apply them to files that were read before, run carrel ingest --again on those.',
    );
  }
  const gone = Object.keys(before.scans).filter((feed) => !(feed in scans));
  if (gone.length > 0) warn(goneFeedsWarning(gone));
  // An upgrade changes the stamp of the rules too, and has a warning of its own.
  if (before.build === build && before.rules !== rules && !done.rebuild) {
    warn(
      'The catalogue, duplicates, sessions, stop words, interests, exclusions or audit have changed. To apply them to every stored day, run carrel rebuild.',
    );
  }
}
