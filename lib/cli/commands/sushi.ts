import type { FetchedReport, FetchedVendor, SushiOptions } from '../../api/sushi.js';
import { monthRanges } from '../../reference/counter/months.js';
import { counted } from '../../text/counts.js';
import { printable } from '../../text/printable.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { progressShower, untilSignal, warnerOnce } from '../output/long-run.js';
import { print } from '../output/terminal.js';

function reportLines({ report, state, loaded, partial, missing, notes }: FetchedReport): string[] {
  const parts = [
    loaded.length > 0 && `Loaded ${counted(loaded.length, 'month')}: ${monthRanges(loaded)}.`,
    partial.length > 0 && `Partial, to be asked for again: ${monthRanges(partial)}.`,
    missing.length > 0 && `Still missing: ${monthRanges(missing)}.`,
  ].filter(Boolean);
  const summary = state === 'skipped' ? 'Skipped.' : parts.join(' ') || 'Up to date.';
  return [`  ${report}: ${summary}`, ...notes.map((note) => `    ${note}`)];
}

function vendorLines({ database, state, problem, reports }: FetchedVendor, isCheck: boolean): string[] {
  const done = isCheck ? 'the credentials were accepted' : 'done';
  const heading = `${database}: ${state === 'done' ? done : state}.${problem ? ` ${problem}` : ''}`;
  return [heading, ...reports.flatMap(reportLines)];
}

export function sushiCommand(path: string, flags: LakeFlags & SushiOptions): Promise<number> {
  return untilSignal(async (signal, signalCode) => {
    const lake = lakeOf(flags, { onProgress: progressShower(), onWarning: warnerOnce() });
    const { state, vendors } = await lake.sushi(path, { ...flags, signal });
    const failures = vendors.filter((vendor) => vendor.state === 'failed').length;
    const lines = vendors.flatMap((vendor) => vendorLines(vendor, Boolean(flags.check)));
    if (failures > 0) lines.push(`${failures} of ${counted(vendors.length, 'vendor')} failed.`);
    if (state === 'stopped' && !flags.check) lines.push('Stopped. What was fetched is kept. Run it again to go on.');
    await print(`${lines.map(printable).join('\n')}\n`);
    return state === 'stopped' ? signalCode() : Number(failures > 0);
  });
}
