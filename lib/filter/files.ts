import picomatch from 'picomatch';
import { memo } from '../base/memo.js';
import type { Feed } from '../config/config.js';
import { isAuditFile } from '../log/audit.js';
import { isClutter } from '../log/unpack.js';

const AUDIT_FILES = ['**/audit/**', 'audit.*', 'audit[0-9]*', 'audit[-_][0-9]*'];
// `messages.1` is syslog's, which may carry access lines.
const MESSAGES = ['messages.txt*', 'messages{,[-_.]}[0-9]*.{txt,log}*', 'ezproxy.msg*'];

const STARTING_POINTS = 'a starting-point (SPU) log, whose requests the access log has too';

// SPU is also a university's name, so no word may follow it but `log`: `spu-ezproxy.log` and `spu.edu.log` are read.
const SPU = '(?:spus?|starting[-_ ]?points?(?:[-_ ]?urls?)?)(?:[-_ ]?logs?(?:[-_ ]?files?)?)?';
const spuFile = new RegExp(
  String.raw`(?:^|[-_. \d])(?:ezp|ezproxy|log)?${SPU}(?:$|[-_. ]?\d|\.(?:log|txt|json|csv|tsv|out|old|bak))`,
  'i',
);
const spuFolder = new RegExp(String.raw`^(?:(?:ezp|ezproxy|logs?)[-_ ]?)?${SPU}(?:[-_ ]?\d[-_\d]*)?$`, 'i');

function isStartingPointLog(path: string): boolean {
  const folders = uncompressedName(path).split('/');
  const file = folders.pop() ?? '';
  return spuFile.test(file) || (!/access/i.test(file) && folders.some((folder) => spuFolder.test(folder)));
}

const uncompressedName = (path: string): string => path.replace(/\.(?:gz|bz2|xz|zstd?)$/i, '');

const compiled = memo((glob) => picomatch(glob, { nocase: true, dot: true, basename: !glob.includes('/') }));

/** A glob without a slash is for a file's own name. Any other is for its path, with or without the feed's folder. */
function matches(glob: string, paths: readonly string[]): boolean {
  const isMatch = compiled(glob);
  return paths.some((path) => isMatch(path) || isMatch(uncompressedName(path)));
}

/** Chooses a feed's files. Each method returns the reason for skipping one, or `undefined` to read it. */
export class FileChooser {
  private readonly usesBuiltIn: boolean;

  constructor(private readonly feed: Feed) {
    this.usesBuiltIn = feed.ignore?.length !== 0;
  }

  /** The reason to skip an upload or an archive's entry that the rules for ignoring files cover. */
  ignored(name: string): string | undefined {
    const { feed } = this;
    const below = this.belowFeed(name);
    if (isClutter(name)) return 'It is a file that macOS or Windows keeps for itself.';
    const own = feed.ignore?.find((glob) => matches(glob, [name, below]));
    if (own !== undefined) return `It matches ${own} in feeds.${feed.name}.ignore.`;
    if (!this.usesBuiltIn) return undefined;
    const kind = this.kindByName(below);
    return (
      kind && `By its name it is ${kind}. If it is an access log, rename it, or set feeds.${feed.name}.ignore: [].`
    );
  }

  /**
   * The reason to skip a log that the feed's `include` leaves out. `names` are the log's own and, for an entry, its
   * archive's: it is enough that one is included.
   */
  left(...names: string[]): string | undefined {
    const { include, name } = this.feed;
    const paths = names.flatMap((each) => [each, this.belowFeed(each)]);
    if (!include || include.some((glob) => matches(glob, paths))) return undefined;
    return `It matches nothing in feeds.${name}.include.`;
  }

  byContent(head: Buffer): string | undefined {
    return this.usesBuiltIn && !this.feed.audit && isAuditFile(head) ? 'It is an EZproxy audit file.' : undefined;
  }

  /** Which of the files that lie beside the access logs in an EZproxy folder it is, if any. */
  private kindByName(path: string): string | undefined {
    const isAmong = (globs: readonly string[]): boolean => globs.some((glob) => matches(glob, [path]));
    if (isStartingPointLog(path)) return STARTING_POINTS;
    if (!this.feed.audit && isAmong(AUDIT_FILES)) return 'an EZproxy audit file';
    return isAmong(MESSAGES) ? "EZproxy's own messages" : undefined;
  }

  private belowFeed(name: string): string {
    const folder = `${this.feed.name}/`;
    return name.toLowerCase().startsWith(folder.toLowerCase()) ? name.slice(folder.length) : name;
  }
}
