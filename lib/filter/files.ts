import picomatch from 'picomatch';
import { memo } from '../base/memo.js';
import type { Feed } from '../config/config.js';
import { isClutter } from '../log/unpack.js';

/** What lies beside the access logs in an EZproxy folder. `messages.1` is syslog's, which may carry access lines. */
const BUILT_IN = {
  'an EZproxy audit file': ['**/audit/**', 'audit.*', 'audit[0-9]*', 'audit[-_][0-9]*'],
  "EZproxy's own messages": ['messages.txt*', 'messages{,[-_.]}[0-9]*.{txt,log}*', 'ezproxy.msg*'],
} as const;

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

// An audit file is told by how it starts, since it is named by its date alone, as an access log may be.
const auditStart =
  /^\ufeff?(?:Date\/Time\tEvent\t|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\t(?:Login|Logout|System|Session|Info|UsageLimit|Unauthorized)\b)/;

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
    const kind = isStartingPointLog(below)
      ? STARTING_POINTS
      : Object.entries(BUILT_IN).find(([, globs]) => globs.some((glob) => matches(glob, [below])))?.[0];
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
    return this.usesBuiltIn && auditStart.test(head.toString('utf8', 0, 64))
      ? 'It is an EZproxy audit file.'
      : undefined;
  }

  private belowFeed(name: string): string {
    const folder = `${this.feed.name}/`;
    return name.toLowerCase().startsWith(folder.toLowerCase()) ? name.slice(folder.length) : name;
  }
}
