/** The excluded users and hosts that a scan followed. `build` can add to these, but cannot bring back what they dropped. */
export interface ExclusionStamp {
  /** The stamp of the scan's other settings. */
  readonly others: string;
  /** A keyed hash of each user and host. */
  readonly ids: readonly string[];
}

/** The settings that a feed's lines are scanned under. */
export interface ScanStamp {
  /** The stamp of all of them. */
  readonly settings: string;
  /** Absent if nothing is excluded, and in what an earlier release scanned. */
  readonly exclusions?: ExclusionStamp;
}

/** Whether lines that were scanned under `earlier` must be read again, to count as they would under `current`. */
export function needsRescan(earlier: ScanStamp, current: ScanStamp): boolean {
  if (earlier.settings === current.settings) return false;
  const [was, is] = [earlier, current].map(({ settings, exclusions }) => exclusions ?? { others: settings, ids: [] });
  return was?.others !== is?.others || (was?.ids ?? []).some((id) => !is?.ids.includes(id));
}

/** A feed's part of a lake's stamps. */
export function scanStampOf(
  {
    scans,
    exclusions,
  }: { scans: Readonly<Record<string, string>>; exclusions?: Readonly<Record<string, ExclusionStamp>> },
  feed: string,
): ScanStamp | undefined {
  const settings = scans[feed];
  return settings === undefined ? undefined : { settings, ...(exclusions?.[feed] && { exclusions: exclusions[feed] }) };
}
