import { RefusedLogError } from '../../base/errors.js';
import type { Feed } from '../../config/config.js';
import { auditFormatOf, isAuditFile } from '../../log/audit.js';
import { type Detection, detectLayout } from '../../log/detect/detect.js';
import { foreignKind, type UnpackedLog } from '../../log/unpack.js';
import { formatRemedy } from '../commit.js';

/** A log with the formats that its lines are read by. */
export interface FormattedLog extends UnpackedLog {
  readonly formats: readonly string[];
}

function whichIsRight({ columns, choices }: Extract<Detection, { kind: 'ambiguous' }>, feed: string): string {
  return [
    'It can be read in several ways, which count different readers. Before the request, its lines have:',
    ...columns.map((column) => `  ${column}`),
    `Put the right one of these lines under feeds.${feed} in the config, or paste the server's own LogFormat. %u is the user.`,
    ...choices.map((choice) => `  format: '${choice}'`),
  ].join('\n');
}

/** Adds the feed's formats, or else those that the log's lines show. Throws `RefusedLogError` if it has none for certain. */
export async function withFormats(log: UnpackedLog, feed: Feed): Promise<FormattedLog> {
  const foreign = foreignKind(log.head);
  if (foreign) throw new RefusedLogError(foreign);
  if (feed.audit && isAuditFile(log.head)) return { ...log, formats: [auditFormatOf(log.head)] };
  if (feed.format !== undefined) return { ...log, formats: [feed.format].flat() };
  const { detection, bytes } = await detectLayout(log);
  if (detection.kind === 'found') return { ...log, bytes, formats: detection.formats };
  throw new RefusedLogError(
    detection.kind === 'ambiguous'
      ? whichIsRight(detection, feed.name)
      : `Its first lines have none of the usual layouts of an access log. ${formatRemedy(feed.name)}`,
  );
}
