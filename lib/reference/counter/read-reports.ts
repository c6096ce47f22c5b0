import { BadFileError } from '../../base/errors.js';
import { coverageOf } from './coverage.js';
import { describeException, ExceptionsError, isFailure, NO_USE } from './exceptions.js';
import type { Source } from './files/lines.js';
import { sourcesOf, unpacked } from './files/sources.js';
import { type Header, identify } from './header.js';
import type { ReportFile, StoredReport } from './report.js';
import { type Scope, scopeOf } from './scope.js';
import { type Part, type Staging, Tally } from './staging.js';
import type { NamedDatabase, VendorNames } from './vendor-names.js';

/** A report whose lines are staged. */
export interface ReadReport extends StoredReport {
  readonly scope: Scope;
  readonly parts: readonly (Part & { readonly database: string })[];
}

export interface Reading {
  readonly staging: Staging;
  readonly names: VendorNames;
  /** Where a gzipped file may be unpacked. */
  readonly folder: string;
  readonly today: string;
}

/** Gives each part its database. Lines that name no platform are of the header's, or else of the other lines'. */
function placedParts(
  tally: Tally,
  header: Header,
  chosen: NamedDatabase | undefined,
  { staging, names }: Reading,
  warn: (text: string) => void,
): ReadReport['parts'] {
  if (tally.parts.size === 0) staging.partOf(tally, '');
  const named = [...tally.parts.keys()].filter(Boolean);
  const [usual = '', other] = named.length > 0 ? named : (header.filters.get('platform')?.values ?? []);
  return [...tally.parts.values()].map((part) => {
    const platform = part.platform || (other === undefined ? usual : '');
    if (platform === '' && !chosen) {
      const what = tally.months.size === 0 ? 'it has no counts, and names' : 'some of its rows name';
      throw new BadFileError(`${tally.place}: ${what} no platform. Say whose it is, with --database NAME.`);
    }
    const { name, warning } = chosen ?? names.ofPlatform(platform);
    if (warning && !chosen) warn(warning);
    return { ...part, platform, database: name };
  });
}

async function readReport(
  source: Source,
  file: ReportFile,
  reading: Reading,
  earlier: readonly string[],
): Promise<ReadReport> {
  const { place } = source;
  const warnings = new Set<string>();
  const warn = (text: string): void => void warnings.add(`${place}: ${text}`);
  for (const text of earlier) warn(text);
  const chosen = file.database === undefined ? undefined : reading.names.chosen(file.database);
  if (chosen?.warning) warn(chosen.warning);
  const tally = new Tally(place);
  const header = await source.read((line) => reading.staging.add(tally, line), warn);
  const { exceptions } = header;
  const counted = [...tally.months.keys()].sort();
  const used = counted.filter((month) => [...(tally.months.get(month)?.sums.values() ?? [])].some(Boolean));
  if (used.length === 0 && exceptions.some(isFailure)) throw new ExceptionsError(place, exceptions);
  const { report, release } = identify(place, header, file, warn);
  for (const exception of exceptions) if (exception.code !== NO_USE) warn(`Note that ${describeException(exception)}.`);

  const thisMonth = reading.today.slice(0, 7);
  const coverage = coverageOf({ header, counted, used, hasZeros: tally.hasZeros, asked: file.months, thisMonth }, warn);
  if (coverage.months.length + coverage.unknownMonths.length === 0) {
    if (exceptions.length > 0) throw new ExceptionsError(place, exceptions);
    throw new BadFileError(
      `${place}: it has neither counts nor a period, so it speaks for no month. Ask for it again.`,
    );
  }
  const parts = coverage.months.length === 0 && !chosen ? [] : placedParts(tally, header, chosen, reading, warn);
  const stored = coverage.months.flatMap((month) => tally.months.get(month) ?? []);
  const totals = new Map<string, number>();
  for (const { sums } of stored) for (const [metric, sum] of sums) totals.set(metric, (totals.get(metric) ?? 0) + sum);
  return {
    name: place,
    report,
    release,
    databases: [...new Set(parts.map(({ database }) => database))],
    ...coverage,
    exceptions,
    counts: stored.reduce((sum, { counts }) => sum + counts, 0),
    totals: Object.fromEntries([...totals].sort()),
    warnings: [...warnings],
    scope: scopeOf(report, release, header.filters),
    parts,
  };
}

/** Stages the reports of one file. */
export async function readReports(file: ReportFile, reading: Reading): Promise<ReadReport[]> {
  const place = file.name ?? file.path;
  const path = await unpacked(place, file.path, reading.folder);
  const warnings: string[] = [];
  const reports: ReadReport[] = [];
  try {
    for (const source of await sourcesOf(place, { ...file, path }, (text) => warnings.push(text)))
      reports.push(await readReport(source, file, reading, warnings.splice(0)));
  } catch (error) {
    // The readers of sheets know a file by its path alone.
    if (error instanceof BadFileError && error.message.startsWith(path))
      error.message = place + error.message.slice(path.length);
    throw error;
  }
  return reports;
}
