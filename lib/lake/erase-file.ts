import type { Store } from '../store/store.js';
import { countLines, type Ledger, readAllLedgers, updateLedger, type Version } from './ledger.js';
import { archiveOf, readNotices } from './notices.js';

/** What erasing a name takes out of a lake. */
export interface FileErasure {
  /** Each content that has had the name: a log that is rotated has had many. */
  readonly contents: { readonly names: readonly string[]; readonly lines: number; readonly days: readonly string[] }[];
  /** Longer logs that hold all the lines of such a content, and go by other names. They are not erased. */
  readonly heldBy: string[];
  /** The number of notices of files of that name that failed, were skipped or were empty. */
  notices: number;
  /** Whether fragments may lie on days that `contents` does not list, as those of a file that was never committed do. */
  anywhere: boolean;
}

const namesOf = ({ names, pending }: Version): string[] => [
  ...new Set([...Object.keys(names), ...(pending?.names ?? [])]),
];

/** Whether `version` is the beginning of `longer`. */
function grewInto(version: Version, longer: Version): boolean {
  return longer.extends.includes(version.id) || version.covered === longer.id;
}

/** Puts tombstones on the ledger's versions that have the name `wanted`, and adds what it did to `erasure`. */
function eraseVersions(ledger: Ledger, wanted: string, at: string, erasure: FileErasure): void {
  const named = ledger.versions.filter((version) =>
    namesOf(version).some((name) => name === wanted || archiveOf(name, version.entry) === wanted),
  );
  const holders = (version: Version): Version[] =>
    ledger.versions.filter((other) => !other.erased && !named.includes(other) && grewInto(version, other));
  for (const version of named.filter(({ covered }) => !covered).sort((a, b) => b.bytes - a.bytes)) {
    if (!version.erased && holders(version).length > 0) continue;
    const beginnings = ledger.versions.filter((other) => !other.erased && grewInto(other, version));
    const days = [...new Set([version, ...beginnings].flatMap((each) => each.days))].sort();
    erasure.contents.push({ names: namesOf(version), lines: countLines(version.committed ?? []).lines, days });
    for (const each of [version, ...beginnings]) {
      if (each.pending) erasure.anywhere = true;
      const names = { ...Object.fromEntries(namesOf(each).map((name) => [name, at])), ...each.names };
      Object.assign(each, {
        names,
        erased: each.erased ?? at,
        committed: undefined,
        pending: undefined,
        covered: undefined,
      });
    }
    // The tombstone keeps the days, so that an erasure that dies before it has asked for their builds can be repeated.
    version.days = days;
  }
  erasure.heldBy.push(
    ...named
      .filter(({ erased }) => !erased)
      .flatMap(holders)
      .flatMap((holder) => namesOf(holder).slice(0, 1)),
  );
}

/** Puts a tombstone on each content that has had this name, or came in a zip of this name. With `dryRun` it only looks. */
export async function eraseFile(lake: Store, name: string, now: Date, dryRun: boolean): Promise<FileErasure> {
  const erasure: FileErasure = { contents: [], heldBy: [], notices: 0, anywhere: false };
  const inLedger = (ledger: Ledger): FileErasure => {
    const found: FileErasure = { contents: [], heldBy: [], notices: 0, anywhere: false };
    eraseVersions(ledger, name, now.toISOString(), found);
    return found;
  };
  for (const [lineage, ledger] of await readAllLedgers(lake)) {
    let found = inLedger(ledger);
    // A write that is made twice finds no pending reading the second time.
    erasure.anywhere ||= found.anywhere;
    if (!dryRun && found.contents.length > 0)
      found = await updateLedger(lake, { lineage, feed: ledger.feed }, inLedger);
    erasure.contents.push(...found.contents);
    erasure.heldBy.push(...found.heldBy.filter((holder, index) => found.heldBy.indexOf(holder) === index));
    erasure.anywhere ||= found.anywhere;
  }
  const notices = [...(await readNotices(lake))].filter(([, notice]) =>
    [notice.name, notice.upload.name].includes(name),
  );
  if (!dryRun) await lake.remove(notices.map(([key]) => key));
  erasure.notices = notices.length;
  erasure.anywhere ||= notices.some(([, { state }]) => state === 'failed');
  return erasure;
}
