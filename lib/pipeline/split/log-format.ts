import { RefusedLogError } from '../../base/errors.js';
import type { Feed } from '../../config/config.js';
import { detectFormat } from '../../log/detect.js';
import { foreignKind, type UnpackedLog } from '../../log/unpack.js';
import { formatRemedy } from '../commit.js';

/** The feed's format, or else the one that the log's first lines have. Throws `RefusedLogError` for what is plainly no log. */
export function formatOf(log: UnpackedLog, feed: Feed): string {
  const foreign = foreignKind(log.head);
  if (foreign) throw new RefusedLogError(foreign);
  const format = [feed.format].flat()[0] ?? detectFormat(log.head);
  if (format) return format;
  throw new RefusedLogError(
    `Its first lines have none of the usual layouts of an access log. ${formatRemedy(feed.name)}`,
  );
}
